#include "naive/firestorm.hpp"

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

#include "stress/mistake.hpp"
#include "support/messages.hpp"

namespace sharklab::firestorm {
namespace {

using stress::Catalogue;

/// The right rules, with loops over flat arrays. Unless frames are wanted, storms end with the ice.
struct Quick : naive::Rules {
  void cast(int level) override {
    if (wantsFrames() || std::ranges::any_of(ice.cells, [](int amount) { return amount > 0; })) {
      Rules::cast(level);
    }
  }

  void turnBlocks(int block_side) override {
    const int side = ice.rows;
    const int last = block_side - 1;
    const std::vector<int> before = ice.cells;
    for (int column = 0; column < side; ++column) {
      sources[column] = (last - (column & last)) * side + (column & ~last);
    }
    for (int row = 0; row < side; ++row) {
      const int* from = &before[(row & ~last) * side + (row & last)];
      std::transform(sources.begin(), sources.begin() + side, &ice[{row, 0}],
                     [from](int source) { return from[source]; });
    }
  }

  Cells melt() override {
    const int side = ice.rows;
    for (int row = 0; row < side; ++row) {
      std::transform(&ice[{row, 0}], &ice[{row, 0}] + side, &icy[row + 1][1],
                     [](int amount) { return amount > 0; });
    }
    Cells melted;
    for (int row = 0; row < side; ++row) {
      std::array<char, kMostSide> loses;
      for (int column = 0; column < side; ++column) {
        const std::uint8_t around =
            icy[row][column + 1] + icy[row + 2][column + 1] + icy[row + 1][column] + icy[row + 1][column + 2];
        loses[column] = icy[row + 1][column + 1] & (around < 3 ? 1 : 0);
      }
      const std::string_view flags(loses.data(), side);
      for (auto column = flags.find('\1'); column != std::string_view::npos;
           column = flags.find('\1', column + 1)) {
        --ice[melted.emplace_back(Cell{row, static_cast<int>(column)})];
      }
    }
    return melted;
  }

  static constexpr int kMostSide = 1 << kOrder.max;
  std::array<int, kMostSide> sources{};
  std::array<std::array<std::uint8_t, kMostSide + 2>, kMostSide + 2> icy{};  ///< With an empty border.
};

void addTurnMistakes(Catalogue& all) {
  struct Anticlockwise : Quick {
    void turnBlocks(int block_side) override {
      for (int quarter = 0; quarter < 3; ++quarter) {
        Quick::turnBlocks(block_side);
      }
    }
  };
  all.add<Anticlockwise>("anticlockwise", tr("Turns each block the wrong way round."),
                         tr("Blocks turn clockwise: the top row of a block becomes its right column."),
                         "2 1/0 0 0 0/0 0 0 0/0 0 1 1/0 1 0 1/1");

  struct QuadrantsMoved : Quick {
    void turnBlocks(int block_side) override {
      Quick::turnBlocks(block_side);
      for (int quarter = 0; quarter < 3 && block_side > 2; ++quarter) {
        Quick::turnBlocks(block_side / 2);
      }
    }
  };
  all.add<QuadrantsMoved>("quadrants-moved",
                          tr("Moves the four quarters of a block round without turning them."),
                          tr("A block turns as one piece, so its quarters turn as they move."),
                          "2 1/0 0 0 0/0 0 0 0/0 0 0 0/0 2 2 0/2");

  struct LevelZeroSkipped : Quick {
    void cast(int level) override {
      if (level > 0) {
        Quick::cast(level);
      }
    }
  };
  all.add<LevelZeroSkipped>("level-zero-skipped", tr("Skips a whole storm whose level is 0."),
                            tr("Ice melts in every storm, even one in which nothing turns."),
                            "2 1/0 0 0 0/0 0 0 0/0 0 0 0/0 0 1 0/0");
}

void addMeltMistakes(Catalogue& all) {
  struct MeltsDuringScan : Quick {
    Cells melt() override {
      Cells melted;
      for (const Cell cell : ice.everyCell()) {
        if (melts(cell)) {
          --ice[melted.emplace_back(cell)];
        }
      }
      return melted;
    }
  };
  all.add<MeltsDuringScan>("melts-during-scan",
                           tr("Melts each cell as it is found, so later cells see a neighbour already gone."),
                           tr("First find all the cells that melt, and only then take 1 from each."),
                           "2 1/0 0 0 0/0 0 1 0/0 1 1 0/0 0 1 0/0");

  // Quick assumes that a cell without ice never changes.
  struct MeltsBelowZero : naive::Rules {
    bool melts(Cell cell) const override { return countIcyNeighbours(cell) < 3; }
  };
  all.add<MeltsBelowZero>(
      "melts-below-zero", tr("Takes 1 from cells that have no ice, and adds up the negatives."),
      tr("Only a cell that has ice can lose any."), "2 1/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/0");
}

void addLumpMistakes(Catalogue& all) {
  struct LoneCellIgnored : Quick {
    std::size_t reportedSize(const Cells& largest) const override {
      return largest.size() == 1 ? 0 : largest.size();
    }
  };
  all.add<LoneCellIgnored>("lone-cell-ignored", tr("Finds a lump only where two cells of ice touch."),
                           tr("One cell of ice with none beside it is a lump of size 1."),
                           "2 1/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 2/0");

  struct LargestStartsAtOne : Quick {
    std::size_t reportedSize(const Cells& largest) const override {
      return largest.empty() ? 1 : largest.size();
    }
  };
  all.add<LargestStartsAtOne>("largest-starts-at-one", tr("Reports a lump of 1 when all the ice has melted."),
                              tr("Without any ice, the second line is 0."),
                              "2 1/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/0");

  struct JoinsDiagonally : Quick {
    std::span<const Cell> joins() const override { return kEightSteps; }
  };
  all.add<JoinsDiagonally>("joins-diagonally", tr("Puts cells that touch only at a corner in one lump."),
                           tr("Cells of a lump are joined by their sides."),
                           "2 1/0 2 0 0/2 0 0 0/0 0 0 0/0 0 0 0/0");
}

}  // namespace

void listMistakes(Catalogue& all) {
  all.quick_rules = stress::makeRules<Quick>;
  addTurnMistakes(all);
  addMeltMistakes(all);
  addLumpMistakes(all);
}

}  // namespace sharklab::firestorm
