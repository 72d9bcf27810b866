#include "naive/shark_elementary.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "naive/compass.hpp"

namespace sharklab::shark_elementary::naive {
namespace {

bool isLikedBy(const Student& student, int other) {
  return std::ranges::find(student.likes, other) != student.likes.end();
}

}  // namespace

Answer Rules::run(const Input& input) {
  room = Board<>::filled(input.side, input.side, kEmpty);
  students = input.students;
  note("smallest-room", input.side == kSide.min);
  note("largest-room", input.side == kSide.max);
  if (wantsFrames()) {
    showWithSeats("", {room.rows, room.columns, tr("The start, with {} empty seats.", students.size())});
  }
  for (const Student& student : students) {
    const Cell seat = chooseSeat(student);
    noteChoice(student, seat);
    sit(student, seat);
    drawChoice(student, seat);
    if (on_seat) {
      on_seat({student.number, seat});
    }
  }
  return score();
}

Cell Rules::chooseSeat(const Student& student) const {
  std::optional<Offer> best;
  for (const Cell seat : room.everyCell()) {
    if (room[seat] != kEmpty) {
      continue;
    }
    if (const Offer offer = offerOf(student, seat); !best || isBetter(offer, *best)) {
      best = offer;
    }
  }
  return best.value().seat;
}

Offer Rules::offerOf(const Student& student, Cell seat) const {
  Offer offer{seat, likedAround(student, seat)};
  for (const Cell step : kFourSteps) {
    offer.empty += isEmpty(seat + step) ? 1 : 0;
  }
  return offer;
}

int Rules::likedAround(const Student& student, Cell seat) const {
  int liked = 0;
  for (const Cell step : kFourSteps) {
    liked += room.contains(seat + step) && isLikedBy(student, room[seat + step]) ? 1 : 0;
  }
  return liked;
}

const Student& Rules::studentNumbered(int number) const {
  return *std::ranges::find(students, number, &Student::number);
}

int Rules::scoreAt(Cell seat) const {
  return pointsFor(likedAround(studentNumbered(room[seat]), seat));
}

Answer Rules::score() {
  Board<> points = room.alike(0);
  Answer total = 0;
  for (const Cell seat : room.everyCell()) {
    points[seat] = scoreAt(seat);
    total += points[seat];
  }
  if (wantsFacts()) {
    const auto scoring = [&](int score) { return std::ranges::count(points.cells, score); };
    note("scores-0", scoring(0) > 0);
    note("all-content", scoring(0) == 0);
    note("scores-100", scoring(100) > 0);
    note("scores-1000", scoring(1000) > 0);
    reach("fully-content", scoring(1000));
    reach("total", total);
  }
  if (wantsFrames()) {
    showWithSeats("",
                  {room.rows, room.columns, tr("Each student is scored. Total: {}.", total), [&](Cell seat) {
                     return Tile{room[seat] == kEmpty ? "" : fmt::format("{}:{}", room[seat], points[seat]),
                                 points[seat] == 0 ? Mark::kMuted : Mark::kNone};
                   }});
  }
  return total;
}

void Rules::noteChoice(const Student& student, Cell seat) const {
  if (!wantsFacts()) {
    return;
  }
  const Offer chosen = offerOf(student, seat);
  note("joins-four", chosen.liked == 4);
  note("hemmed-in", chosen.liked == 0 && chosen.empty == 0);
  for (const Cell other : room.everyCell()) {
    if (chosen.liked == 0) {
      note("liked-out-of-reach", isLikedBy(student, room[other]));
    } else if (other != seat && room[other] == kEmpty) {
      const Offer rival = offerOf(student, other);
      const bool ties = rival.liked == chosen.liked && rival.empty == chosen.empty;
      note("liked-beats-empty", rival.empty > chosen.empty);
      note("empty-decides", rival.liked == chosen.liked && !ties);
      note("row-decides", ties && other.row != seat.row);
      note("column-decides", ties && other.row == seat.row);
    }
  }
}

void Rules::drawChoice(const Student& student, Cell seat) {
  if (!wantsFrames()) {
    return;
  }
  const Offer offer = offerOf(student, seat);
  Frame frame(room.rows, room.columns,
              tr("Student {} (likes {}) takes {}, beside {} liked and {} empty.", student.number,
                 fmt::to_string(fmt::join(student.likes, " ")), nameOf(seat), offer.liked, offer.empty),
              [&](Cell cell) {
                const std::string number = room[cell] == kEmpty ? "" : std::to_string(room[cell]);
                return isLikedBy(student, room[cell]) ? Tile{number + '*', Mark::kTrail} : Tile{number};
              });
  frame[seat] = {fmt::format("{}@", student.number), Mark::kActor};
  frame.focus = seat;
  showWithSeats("seating", std::move(frame));
}

void Rules::showWithSeats(std::string_view phase, Frame frame) {
  frame.phase = phase;
  frame.followed = {Followed::board(phrase("the seats"), room.rows, room.columns, [&](Cell seat) {
    return room[seat] == kEmpty ? Followed::code(0) : room[seat];
  })};
  show(std::move(frame));
}

Answer solve(const Input& input) {
  return Rules().run(input);
}

Answer solve(const Input& input, const Observer<SeatTaken>& observer) {
  Rules rules;
  rules.on_seat = observer;
  return rules.run(input);
}

}  // namespace sharklab::shark_elementary::naive
