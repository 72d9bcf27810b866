#include "problems/new_game_2.hpp"

#include <array>
#include <numeric>
#include <string_view>
#include <utility>
#include <vector>

#include "generators/draw.hpp"
#include "generators/shapes/shapes.hpp"
#include "support/messages.hpp"

namespace sharklab::new_game_2 {
namespace {

using namespace generators;

enum Direction : int { kEast = 1, kWest, kNorth, kSouth };

Board<> painted(Rng& rng, int side, int blue_percent) {
  Board<> colours = Board<>::filled(side, side);
  for (int& colour : colours.cells) {
    colour = rng.chance(blue_percent) ? kBlue : (rng.chance(35) ? kRed : kWhite);
  }
  return colours;
}

Input scattered(Rng& rng, int side, int count, int blue_percent) {
  Input input{painted(rng, side, blue_percent)};
  std::vector<int> places(input.colours.cells.size());
  std::iota(places.begin(), places.end(), 0);
  rng.shuffle(places);
  for (int piece = 0; piece < count; ++piece) {
    input.pieces.push_back({input.colours.cellAt(places[piece]), rng.in({kEast, kSouth})});
  }
  return input;
}

/// A blue cross parts four rooms. In each, two or three pieces keep meeting, but are too few to end the game.
Input endlessGame(Rng& rng, int /*size*/) {
  constexpr int kRoomSide = 5;
  Input input{painted(rng, kSide.max, 5)};
  for (int along = 0; along < kSide.max; ++along) {
    input.colours[{kRoomSide, along}] = input.colours[{along, kRoomSide}] = kBlue;
  }
  for (const Cell room : EveryCell(2, 2)) {
    for (const Piece& piece : scattered(rng, kRoomSide, 2 + room.row, 0).pieces) {
      input.pieces.push_back({room * (kRoomSide + 1) + piece.cell, piece.direction});
    }
  }
  rng.shuffle(input.pieces);
  return input;
}

Input crowded(Rng& rng, int size) {
  const int side = rng.in({kSide.min, scaled({kSide.min, 7}, size)});
  const int count = rng.in({kPieces.min, kPieces.max});
  const int blue_percent = rng.in({0, 25});
  return scattered(rng, side, count, blue_percent);
}

Input fourPieces(Rng& rng, int size) {
  const int side = rng.in({kSide.min, scaled({kSide.min, 6}, size)});
  return scattered(rng, side, kPieces.min, 8);
}

/// Turns the game clockwise some number of times, which does not change how it goes.
Input rotated(Rng& rng, Input input) {
  constexpr std::array kTurned{kSouth, kNorth, kEast, kWest};
  const auto turned = [last = input.colours.rows - 1](Cell cell) {
    return Cell{cell.column, last - cell.row};
  };
  for (int turns = rng.below(4); turns > 0; --turns) {
    const Board<> before = input.colours;
    for (const Cell cell : before.everyCell()) {
      input.colours[turned(cell)] = before[cell];
    }
    for (Piece& piece : input.pieces) {
      piece = {turned(piece.cell), kTurned[piece.direction - 1]};
    }
  }
  return input;
}

/// Two files of three pieces each gather themselves up, and meet in a corner.
Input sixHigh(Rng& rng, int size) {
  Input input{painted(rng, scaled(kSide, size), 0)};
  for (const auto& [back, direction] : {std::pair{Cell{0, 1}, kWest}, std::pair{Cell{1, 0}, kNorth}}) {
    for (int distance = 3; distance > 0; --distance) {
      input.pieces.push_back({back * distance, direction});
    }
  }
  return rotated(rng, input);
}

/// A game that was found by playing random ones.
struct Record {
  int side;
  std::string_view colours;
  std::string_view pieces;  ///< Row, column and direction of each, as hexadecimal digits.
};
using Records = std::array<Record, 3>;  ///< The last is of full size.

constexpr Records kEndInTurn1000{{
    {4, "0000000010000001", "242 221 133 413"},
    {4, "0000000200200000", "221 333 413 341"},
    {12,
     "000010000000000101000001000010000200022000020002100000000000000001001101"
     "011000010100101000000000000000000100010200000002100000100010001200100000",
     "c72 882 7a2 634 c23 383 143 871 221 524"},
}};
constexpr Records kEndInTurn1001{{
    {4, "1000000000000100", "322 242 233 413"},
    {4, "0000002000020000", "234 211 424 241"},
    {12,
     "010010000000000000000000100001000000000000000000000000000001021100000000"
     "000000000002021010100000000000000000000020001000010010000000100001000100",
     "aa3 bb1 683 391 a72 b81 2a3 222 753 144"},
}};

/// Sets a record anywhere on a random board, fenced off by blue cells, which act as its edges did.
Input replayed(Rng& rng, int size, const Records& records) {
  const int side = scaled(kSide, size);
  const Record& record = records[rng.below(records.size() - (side < kSide.max ? 1 : 0))];
  Input input{painted(rng, side, 20)};
  const int top = rng.in({0, side - record.side});
  const Cell corner{top, rng.in({0, side - record.side})};
  const Board<char> field{record.side, record.side, {record.colours.begin(), record.colours.end()}};
  for (const Cell fenced : EveryCell(record.side + 2, record.side + 2)) {
    if (const Cell cell = fenced - Cell{1, 1}; input.colours.contains(corner + cell)) {
      input.colours[corner + cell] = field.contains(cell) ? field[cell] - '0' : kBlue;
    }
  }
  const auto digit = [&](std::size_t at) {
    return static_cast<int>(std::string_view("0123456789abc").find(record.pieces[at]));
  };
  for (std::size_t at = 0; at < record.pieces.size(); at += 4) {
    input.pieces.push_back({corner + Cell{digit(at) - 1, digit(at + 1) - 1}, digit(at + 2)});
  }
  return rotated(rng, input);
}

}  // namespace

void addShapes(Shapes& shapes) {
  shapes.dropGraphShapes();
  shapes.add(
      slowest("worst-case", tr("10 pieces on the largest board, for all 1000 turns"), written(endlessGame)));
  shapes.add(
      {"crowded", tr("a small board with little blue, on which stacks soon form"), written(crowded), 6});
  shapes.add({"four-pieces", tr("the fewest pieces, which must all meet"), written(fourPieces), 4});
  shapes.add({"six-high", tr("two stacks of 3 that meet in the first turn"), written(sixHigh)});
  shapes.add({"turn-1000", tr("games that end in the last turn that counts"),
              [](Rng& rng, int size) { return replayed(rng, size, kEndInTurn1000).write(); }});
  shapes.add({"turn-1001", tr("games that would end one turn too late"),
              [](Rng& rng, int size) { return replayed(rng, size, kEndInTurn1001).write(); }});
}

}  // namespace sharklab::new_game_2
