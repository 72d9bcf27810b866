#include "problems/shark_elementary.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>
#include <vector>

#include "generators/draw.hpp"
#include "generators/shapes/shapes.hpp"
#include "problems/board.hpp"
#include "support/messages.hpp"

namespace sharklab::shark_elementary {
namespace {

using namespace generators;

/// Students in a random order, who like nobody yet.
Input shuffledClass(Rng& rng, int side) {
  std::vector<int> numbers(side * side);
  std::iota(numbers.begin(), numbers.end(), 1);
  rng.shuffle(numbers);
  Input input{side};
  for (const int number : numbers) {
    input.students.push_back({number});
  }
  return input;
}

/// Does nothing where that would break a guarantee, or the student already likes four.
void like(Student& student, int other) {
  if (student.likes.back() == 0 && other != student.number && std::ranges::count(student.likes, other) == 0) {
    *std::ranges::find(student.likes, 0) = other;
  }
}

/// `turns` says when each seat is taken.
void likeNeighbours(Student& student, Cell seat, const Board<>& turns, const Input& input) {
  for (const Cell step : {Cell{-1, 0}, Cell{0, -1}, Cell{0, 1}, Cell{1, 0}}) {
    if (turns.contains(seat + step)) {
      like(student, input.students[turns[seat + step]].number);
    }
  }
}

/// Each student likes four whose turns are within `offsets` of their own. At the ends of the queue the window
/// is moved and widened, so that it always holds four others.
Input likingWithin(Rng& rng, int side, Range offsets) {
  Input input = shuffledClass(rng, side);
  const int last = side * side - 1;
  for (int turn = 0; turn <= last; ++turn) {
    const int first = std::clamp(turn + offsets.min, 0, last - 4);
    const Range turns{first, std::clamp(turn + offsets.max, first + 4, last)};
    while (input.students[turn].likes.back() == 0) {
      like(input.students[turn], input.students[rng.in(turns)].number);
    }
  }
  return input;
}

constexpr int kEveryone = kSide.max * kSide.max;

Input latecomers(Rng& rng, int size) {
  return likingWithin(rng, scaled(kSide, size), {-kEveryone, 0});
}

Input strangers(Rng& rng, int size) {
  return likingWithin(rng, scaled(kSide, size), {0, kEveryone});
}

Input cliques(Rng& rng, int size) {
  const int back = rng.in({2, 8});
  const int ahead = rng.in({0, 4});
  return likingWithin(rng, scaled(kSide, size), {-back, ahead});
}

/// The inner seats in reading order, then the second seat of the top row, then the rest in reading order.
/// Students who like just their future neighbours take the seats in this order.
std::vector<Cell> seatsInTurn(const Board<>& room) {
  std::vector<Cell> seats;
  std::vector<Cell> by_walls;
  for (const Cell seat : room.everyCell()) {
    const bool is_inner = room.contains(seat - Cell{1, 1}) && room.contains(seat + Cell{1, 1});
    (is_inner ? seats : by_walls).push_back(seat);
  }
  std::swap(by_walls[0], by_walls[1]);
  seats.insert(seats.end(), by_walls.begin(), by_walls.end());
  return seats;
}

/// Everyone ends up liking all their neighbours, which gives the highest total. Below full size, two students
/// sometimes swap their turns, so that one has to fill a gap.
Input bestFriends(Rng& rng, int size) {
  const int side = scaled(kSide, size);
  Input input = shuffledClass(rng, side);
  Board<> turns = Board<>::filled(side, side);
  int turn = 0;
  for (const Cell seat : seatsInTurn(turns)) {
    turns[seat] = turn++;
  }
  for (const Cell seat : turns.everyCell()) {
    Student& student = input.students[turns[seat]];
    likeNeighbours(student, seat, turns, input);
    // The spare likes draw nobody away: the bottom row comes last, and by then the top row is shut in.
    for (int column = 0; column < side; ++column) {
      like(student, input.students[turns[{seat.row == side - 1 ? 0 : side - 1, column}]].number);
    }
    rng.shuffle(student.likes);
  }
  if (size < kFullSize && rng.chance(50)) {
    std::swap(input.students.back(), input.students[rng.below(input.students.size())]);
  }
  return input;
}

/// The first students like nobody who is seated, and so spread over the inner seats like one colour of a
/// chessboard. Each of the others likes those round one of the gaps.
Input gapFillers(Rng& rng, int size) {
  Input input = strangers(rng, size);
  Board<> turns = Board<>::filled(input.side - 2, input.side - 2);
  std::vector<Cell> gaps;
  int turn = 0;
  for (const Cell seat : turns.everyCell()) {
    if ((seat.row + seat.column) % 2 == 0) {
      turns[seat] = turn++;
    } else {
      gaps.push_back(seat);
    }
  }
  rng.shuffle(gaps);
  for (const Cell gap : gaps) {
    Student& student = input.students[turn++];
    const std::array<int, 4> spare = std::exchange(student.likes, {});
    likeNeighbours(student, gap, turns, input);
    for (const int number : spare) {
      like(student, number);
    }
  }
  return input;
}

}  // namespace

void addShapes(Shapes& shapes) {
  shapes.dropGraphShapes();
  shapes.add(slowest("worst-case", tr("N = 20, and everyone likes students who are already seated"),
                     [](Rng& rng, int /*size*/) { return latecomers(rng, kFullSize).write(); }));
  shapes.add({"latecomers", tr("everyone likes students who are already seated"), written(latecomers), 2});
  shapes.add({"strangers", tr("nearly everyone likes students who come later"), written(strangers), 2});
  shapes.add({"cliques", tr("everyone likes students just before or after them"), written(cliques), 3});
  shapes.add({"gap-fillers", tr("late students like the four round an empty seat"), written(gapFillers), 2});
  shapes.add({"best-friends", tr("everyone ends up liking all their neighbours"), written(bestFriends), 2});
}

}  // namespace sharklab::shark_elementary
