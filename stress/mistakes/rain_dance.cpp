#include "naive/rain_dance.hpp"

#include <cstdlib>

#include "naive/compass.hpp"
#include "stress/mistake.hpp"
#include "support/messages.hpp"

namespace sharklab::rain_dance {
namespace {

using stress::Catalogue;
using stress::repeated;
using stress::variants;

/// The right rules, with a remainder in place of the steps, as programs have them.
struct Quick : naive::Rules {
  virtual int wrapped(int position) const { return (position + kDistance.max * water.rows) % water.rows; }
  void drift(Cell step, int distance) override {
    for (Cell& cloud : clouds) {
      cloud = {wrapped(cloud.row + step.row * distance), wrapped(cloud.column + step.column * distance)};
      crashIf(!water.contains(cloud));
    }
  }
};

void addMoveMistakes(Catalogue& all) {
  struct StopsWithoutClouds : Quick {
    void formClouds() override {
      if (!clouds.empty()) {
        Quick::formClouds();
      }
    }
  };
  all.add<StopsWithoutClouds>(
      "stops-without-clouds", tr("Stops, or skips the rest of the move, once there are no clouds."),
      tr("A move with no clouds still forms new ones, from the cells that were rained on before."),
      "2 2/0 0/0 0/1 1/1 1");

  struct WholeLapSkipped : Quick {
    void play(Move move) override {
      if (move.distance % water.rows != 0) {
        Quick::play(move);
      }
    }
  };
  all.add<WholeLapSkipped>("whole-lap-skipped", tr("Skips a whole move whose distance is a multiple of N."),
                           tr("Clouds that end where they began still rain."), "2 1/0 0/0 0/1 2");

  struct FirstCloudsMisplaced : Quick {
    Cell corner;  ///< 0 is the top or the left, 1 the bottom or the right.
    std::vector<Cell> firstClouds() const override {
      const Cell first{corner.row * (water.rows - 2), corner.column * (water.rows - 2)};
      return {first, first + Cell{0, 1}, first + Cell{1, 0}, first + Cell{1, 1}};
    }
  };
  all.add("first-clouds-misplaced", tr("Starts the clouds in the wrong corner."),
          tr("The first clouds cover the bottom left 2×2 block."), "3 1/0 0 0/0 0 0/0 0 0/2 2",
          variants(&FirstCloudsMisplaced::corner,
                   {{tr("top left"), {0, 0}}, {tr("top right"), {0, 1}}, {tr("bottom right"), {1, 1}}}));
}

void addDirectionMistakes(Catalogue& all) {
  const std::string_view rule =
      tr("Directions 1 to 8 start at left and go clockwise, with up towards row 1.");
  using Table = std::array<int, 8>;
  struct WrongTable : Quick {
    Table taken{2, 3, 4, 5, 6, 7, 8, 1};  ///< For each direction of the input.
    Cell stepOf(int direction) const override { return Quick::stepOf(taken[direction - 1]); }
  };
  all.add<WrongTable>("direction-off-by-one",
                      tr("Takes the direction after the one given, as if the input counted from 0."), rule,
                      "3 1/0 0 0/0 0 0/0 0 0/1 2");
  all.add("mirrored-directions", tr("Uses a mirrored table of directions."), rule,
          "3 1/0 0 0/0 0 0/0 0 0/2 2",
          variants(&WrongTable::taken, {{tr("up and down swapped"), {1, 8, 7, 6, 5, 4, 3, 2}},
                                        {tr("left and right swapped"), {5, 4, 3, 2, 1, 8, 7, 6}},
                                        {tr("rows and columns swapped"), {3, 2, 1, 8, 7, 6, 5, 4}},
                                        {tr("up-right and down-left swapped"), {1, 2, 3, 8, 5, 6, 7, 4}},
                                        {tr("up-left and down-right swapped"), {1, 6, 3, 4, 5, 2, 7, 8}}}));

  std::vector<std::pair<std::string, Table>> tables;
  for (int entry = 0; entry < kDirection.max; ++entry) {
    for (int turn = 1; turn < kDirection.max; ++turn) {
      Table table{1, 2, 3, 4, 5, 6, 7, 8};
      table[entry] = (entry + turn) % kDirection.max + 1;
      tables.emplace_back(tr("direction {} goes {}", entry + 1, headingOf(naive::kSteps[table[entry] - 1])),
                          table);
    }
  }
  all.add("one-direction-wrong", tr("Has one wrong entry in its table of directions."), rule,
          "3 1/0 0 0/0 0 0/0 0 0/1 2", variants(&WrongTable::taken, tables));
}

void addWrapMistakes(Catalogue& all) {
  const std::string_view rule = tr("Counting from 0, a cloud moves to ((x + d*s) % N + N) % N.");
  struct WrapOffByOne : Quick {
    void drift(Cell step, int distance) override {
      Quick::drift(step, distance);
      std::erase_if(clouds, [&](Cell cloud) { return std::max(cloud.row, cloud.column) == water.rows - 1; });
    }
  };
  all.add<WrapOffByOne>(
      "wrap-off-by-one",
      tr("Takes % N of a position counted from 1, so a cloud on row or column N falls off the grid."), rule,
      "2 1/0 0/0 0/1 1");

  struct WrongModulus : Quick {
    int excess = 0;
    void drift(Cell step, int distance) override { Quick::drift(step, distance % (water.rows + excess)); }
  };
  all.add("wrong-modulus", tr("Reduces the distance by a length that is not N."), rule,
          "3 1/0 0 0/0 0 0/0 0 0/1 3",
          variants(&WrongModulus::excess, {{tr("by N-1"), -1}, {tr("by N+1"), 1}}));

  struct AbsoluteRemainder : Quick {
    int wrapped(int position) const override { return std::abs(position) % water.rows; }
  };
  all.add<AbsoluteRemainder>(
      "absolute-remainder",
      tr("Takes the absolute value of a negative position, which mirrors it where it should wrap."), rule,
      "3 1/0 0 0/0 0 0/0 0 0/1 1");

  struct TooFewLaps : Quick {
    int laps = 0;
    int wrapped(int position) const override { return (position + laps * water.rows) % water.rows; }
  };
  all.add<TooFewLaps>("negative-remainder",
                      tr("Indexes the grid with the negative remainder of a position above or left of it."),
                      rule, "2 1/0 0/0 0/1 1");
  all.add("too-few-laps",
          tr("Adds N a fixed number of times to a negative position, which is too few for a long move."),
          tr("When N is 2, a move of 50 cells goes round the grid 25 times."), "2 1/0 0/0 0/1 3",
          variants(&TooFewLaps::laps, {{trc("rain_dance", "once"), 1},
                                       {trc("rain_dance", "10 times"), 10},
                                       {trc("rain_dance", "24 times"), 24}}));
}

void addCopyMistakes(Catalogue& all) {
  const std::string_view rule = tr(
      "A cell that was rained on gains 1 for each diagonal neighbour inside the grid that holds any water.");
  struct DiagonalsWrap : Quick {
    bool isWet(Cell cell) const override { return Quick::isWet({wrapped(cell.row), wrapped(cell.column)}); }
  };
  all.add<DiagonalsWrap>("diagonals-wrap", tr("Lets diagonal neighbours wrap round the edges."),
                         tr("Only clouds wrap; neighbours outside the grid do not count."),
                         "2 1/0 0/0 0/1 1");

  struct OtherNeighbours : Quick {
    std::vector<int> directions;
    void copyWater() override {
      for (const Cell cell : clouds) {
        std::ranges::for_each(directions, [&](int direction) { copyFrom(cell + stepOf(direction), cell); });
      }
    }
  };
  all.add("wrong-neighbours", tr("Counts other neighbours than the four diagonal ones."), rule,
          "2 1/0 0/0 0/1 1",
          variants(&OtherNeighbours::directions,
                   {{tr("the four beside it"), {1, 3, 5, 7}}, {tr("all eight"), {1, 2, 3, 4, 5, 6, 7, 8}}}));
  all.add("one-diagonal-missed", tr("Counts only three of the four diagonal neighbours."), rule,
          "2 1/0 0/0 0/1 1",
          variants(&OtherNeighbours::directions, {{tr("not up-left"), {4, 6, 8}},
                                                  {tr("not up-right"), {2, 6, 8}},
                                                  {tr("not down-right"), {2, 4, 8}},
                                                  {tr("not down-left"), {2, 4, 6}}}));

  struct EdgeIgnored : Quick {
    int shift = 0;
    bool isWet(Cell cell) const override {
      return water.contains(cell + Cell{shift, shift}) && Quick::isWet(cell);
    }
  };
  all.add("edge-neighbours-ignored",
          tr("Leaves out diagonal neighbours on an edge of the grid, by a bounds check that is off by one."),
          rule, "2 1/0 0/0 0/1 1",
          variants(&EdgeIgnored::shift,
                   {{tr("the first row and column"), -1}, {tr("the last row and column"), 1}}));

  struct WetMeansTwo : Quick {
    bool isWet(Cell cell) const override { return water.contains(cell) && water[cell] >= 2; }
  };
  all.add<WetMeansTwo>("wet-means-two", tr("Counts a diagonal neighbour only if it holds 2 or more."), rule,
                       "2 1/0 0/0 0/1 1");

  struct CopiesToNeighbours : Quick {
    void copyFrom(Cell neighbour, Cell /*cell*/) override { Quick::copyFrom(neighbour, neighbour); }
  };
  all.add<CopiesToNeighbours>(
      "copies-to-neighbours",
      tr("Adds the copied water to the diagonal neighbours, and not to the cell itself."), rule,
      "3 1/0 1 0/0 0 0/0 0 0/1 1");

  struct CopiesAmounts : Quick {
    void copyFrom(Cell neighbour, Cell cell) override { gain(cell, isWet(neighbour) ? water[neighbour] : 0); }
    /// The amounts soon overflow, as they do in a program.
    void gain(Cell cell, int amount) override {
      water[cell] = static_cast<int>(Answer{water[cell]} + amount);
    }
  };
  all.add<CopiesAmounts>("copies-amounts",
                         tr("Adds the water of the diagonal neighbours, where it should count them."), rule,
                         "2 1/0 0/0 0/1 1");

  enum Order { kFromTop, kFromBottom, kGridOrder };
  struct OneLoop : Quick {
    Order order = kFromTop;
    void copyWater() override {
      if (order == kGridOrder) {
        std::ranges::sort(clouds);
      } else if (order == kFromBottom && move_number == 1) {
        std::ranges::rotate(clouds, clouds.begin() + 2);
      }
      std::ranges::for_each(clouds, [&](Cell cell) { gain(cell, -1); });  // The rain has not fallen yet.
      for (const Cell cell : clouds) {
        gain(cell, 1);
        std::ranges::for_each(naive::kDiagonals, [&](Cell diagonal) { copyFrom(cell + diagonal, cell); });
      }
    }
  };
  all.add("rain-and-copy-in-one-loop", tr("Copies for one cloud before the others have rained."),
          tr("All clouds rain first; only then does any cell count its wet diagonals."), "2 1/0 0/0 0/1 1",
          variants(&OneLoop::order, {{tr("the first clouds listed from the top"), kFromTop},
                                     {tr("the first clouds listed from the bottom"), kFromBottom},
                                     {tr("cells taken in grid order"), kGridOrder}}));
}

void addFormingMistakes(Catalogue& all) {
  const std::string_view rule =
      tr("Every cell that holds 2 or more forms a cloud, unless it was rained on in this very move.");
  enum When { kAlways, kWithoutNewOnes };
  struct KeepsOldClouds : Quick {
    When when = kAlways;
    void formClouds() override {
      const std::vector<Cell> old = clouds;
      Quick::formClouds();
      if (when == kAlways || clouds.empty()) {
        clouds.insert(clouds.end(), old.begin(), old.end());
      }
    }
  };
  all.add("keeps-old-clouds", tr("Keeps clouds that have already rained."),
          tr("All clouds vanish after they rain."), "2 2/0 0/0 0/1 1/1 1",
          variants(&KeepsOldClouds::when,
                   {{tr("always"), kAlways}, {tr("when no new ones form"), kWithoutNewOnes}}));

  struct MarksNeverCleared : Quick {
    bool wasJustRainedOn(Cell cell) const override { return last_rain[cell] != kNever; }
  };
  all.add<MarksNeverCleared>(
      "marks-never-cleared",
      tr("Never clears the rained-on marks, so such a cell forms no cloud ever again."), rule,
      "2 2/0 0/0 0/1 1/1 1");

  struct MarksBeforeMoving : Quick {
    Cell moved;
    void drift(Cell step, int distance) override {
      moved = {step.row * distance, step.column * distance};
      Quick::drift(step, distance);
    }
    bool wasJustRainedOn(Cell cell) const override {
      return Quick::wasJustRainedOn({wrapped(cell.row + moved.row), wrapped(cell.column + moved.column)});
    }
  };
  all.add<MarksBeforeMoving>(
      "marks-before-moving",
      tr("Forbids new clouds where the old ones were before moving, and not where they rained."), rule,
      "3 1/0 0 0/0 0 0/0 0 0/1 2");

  struct CloudsOnRainedCells : Quick {
    bool wasJustRainedOn(Cell /*cell*/) const override { return false; }
  };
  all.add<CloudsOnRainedCells>("clouds-on-rained-cells",
                               tr("Forms clouds on cells that were just rained on."), rule,
                               "2 1/0 0/0 0/1 1");

  struct CloudNeedsThree : Quick {
    bool formsCloud(Cell cell) const override { return water[cell] > 2 && !wasJustRainedOn(cell); }
  };
  all.add<CloudNeedsThree>("cloud-needs-three", tr("Forms a cloud only where there is more than 2."), rule,
                           "2 2/0 0/0 0/1 1/1 1");

  struct LastCloudsNotFormed : Quick {
    bool formsCloud(Cell cell) const override { return move_number < move_count && Quick::formsCloud(cell); }
  };
  all.add<LastCloudsNotFormed>(
      "last-clouds-not-formed", tr("Counts the water before the last clouds have formed."),
      tr("The last move forms clouds too, and each takes 2 from the total."), "2 2/0 0/0 0/1 1/1 1");
}

void addLimitMistakes(Catalogue& all) {
  const std::string_view depth_rule = tr("A cell starts with at most 100, but can reach 600.");
  struct WaterCapped : Quick {
    void gain(Cell cell, int amount) override { water[cell] = std::min(water[cell] + amount, kWater.max); }
  };
  all.add<WaterCapped>("water-capped", tr("Caps the water of a cell at 100."), depth_rule,
                       "2 1/99 0/0 0/1 1");

  struct WaterInByte : Quick {
    Range type{};
    void gain(Cell cell, int amount) override { water[cell] = stress::narrowed(water[cell] + amount, type); }
  };
  all.add("water-in-byte", tr("Keeps the water of a cell in 8 bits, where it wraps round."), depth_rule,
          "3 6/0 0 1/0 100 6/5 0 1/4 1/4 1/4 1/1 1/4 1/1 1",
          variants(&WaterInByte::type,
                   {{tr("signed"), stress::kSignedByte}, {tr("unsigned"), stress::kUnsignedByte}}));

  struct TotalInShort : Quick {
    Range type{};
    Answer run(const Input& input) override { return stress::narrowed(Quick::run(input), type); }
  };
  all.add("total-in-short", tr("Keeps the total in 16 bits, where it wraps round."),
          tr("The total can pass 600,000."),
          "16 24/89 " + repeated("100 ", 247) +
              "0 0 100 100 0 0 0 0/1 1/6 1/4 4/7 4/1 1/1 1/2 7/2 9/2 5/1 7/4 3/1 7/2 5/" +
              repeated("1 1/", 6) + "2 3/1 1/1 1/2 1/1 1",
          variants(&TotalInShort::type,
                   {{tr("signed"), stress::kSignedShort}, {tr("unsigned"), stress::kUnsignedShort}}));

  struct CloudBufferOverrun : Quick {
    void formClouds() override {
      Quick::formClouds();
      crashIf(clouds.size() > 1000);
    }
  };
  all.add<CloudBufferOverrun>("cloud-buffer-overrun", tr("Has room for 1000 clouds."),
                              tr("Nearly all of the 2500 cells can hold a cloud at once."),
                              "32 1/" + repeated("2 ", 1005) + repeated("0 ", 19) + "4 1");

  struct GridTooSmall : Quick {
    void play(Move move) override {
      crashIf(water.rows == kSide.max);
      Quick::play(move);
    }
  };
  all.add<GridTooSmall>(
      "grid-too-small", tr("Counts from 1 in a grid of 50 rows, and runs past its end when N is 50."),
      tr("N can be 50, so counting from 1 takes 51 rows."), "50 1/" + repeated("0 ", 2500) + "1 1");

  struct MoveListTooShort : Quick {
    void play(Move move) override {
      crashIf(move_count == kMoves.max);
      Quick::play(move);
    }
  };
  all.add<MoveListTooShort>(
      "move-list-too-short", tr("Counts from 1 in a list of 100 moves, and runs past its end when M is 100."),
      tr("M can be 100, so counting from 1 takes 101 entries."), "2 100/0 0/0 0/" + repeated("1 1/", 100));
}

}  // namespace

void listMistakes(Catalogue& all) {
  all.quick_rules = stress::makeRules<Quick>;
  addMoveMistakes(all);
  addDirectionMistakes(all);
  addWrapMistakes(all);
  addCopyMistakes(all);
  addFormingMistakes(all);
  addLimitMistakes(all);
}

}  // namespace sharklab::rain_dance
