// The reference: every tilt from every position, fewest tilts first, with the marbles rolled cell by cell.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "naive/simulation.hpp"
#include "problems/marble_escape_2.hpp"

namespace sharklab::marble_escape_2::naive {

Answer solve(const Input& input);

inline constexpr auto kEvents = std::to_array<Event>({
    {"needs-eleven", phrase("the first success would take 11 tilts")},
    {"needs-ten", phrase("the first success takes exactly 10 tilts")},
    {"out-of-tilts", phrase("new positions still arise after 10 tilts")},
    {"largest-board", phrase("the board is 10 by 10")},
    {"both-drop", phrase("a tilt drops both marbles")},
    {"blue-drops", phrase("a tilt drops blue alone")},
    {"drops-mid-roll", phrase("red drops into a hole that has no wall behind it")},
    {"red-stops-at-blue", phrase("red rolls up to blue")},
    {"blue-stops-at-red", phrase("blue rolls up to red")},
    {"only-blue-moves", phrase("a tilt moves blue and not red")},
    {"no-way", phrase("no number of tilts succeeds")},
});
inline constexpr auto kQuantities = std::to_array<Quantity>({{"tilts", phrase("tilts up to a success"), 10}});

class Rules : public SimulationWith<kEvents, kQuantities> {
 public:
  static constexpr std::string_view kLegend =
      phrase("R and B the marbles, O the hole, # a wall, * where a marble was");

  virtual Answer run(const Input& input);

 protected:
  /// A marble that has dropped is on the hole's cell.
  struct Marbles {
    Cell red;
    Cell blue;
  };
  enum class Outcome { kGoesOn, kSuccess, kDead, kGivesUp };

  virtual int mostTilts() const { return kMostTilts; }
  virtual void tilt(Marbles& marbles, Cell step) const;
  virtual bool blocks(Cell other) const { return other != hole; }
  virtual Outcome outcomeOf(Marbles marbles) const;
  /// Positions with the same number are searched once.
  virtual int numberOf(Marbles marbles) const;

  /// Rolls a marble one cell, and returns whether it could.
  bool advance(Cell& marble, Cell other, Cell step) const;

  Board<> board;
  Cell hole;

 private:
  struct Position {
    Marbles marbles;
    int tilts = 0;
    int parent = 0;  ///< The index of the position before the last tilt.
    Cell step;       ///< Of the last tilt.
  };

  /// Leaves the position that ended the search, if any, last in `positions_`. Gives kDead if none is left to
  /// try, and kGoesOn at the limit.
  Outcome search(Marbles start, int most_tilts);
  bool needsEleven(Marbles start);
  void noteTilt(Marbles before, Marbles after, Cell step) const;
  void drawLineTo(int index);
  std::string captionOf(const Position& position) const;
  void draw(std::string caption, Marbles before, Marbles after);

  std::vector<Position> positions_;
};

}  // namespace sharklab::marble_escape_2::naive
