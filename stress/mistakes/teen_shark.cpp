#include "naive/teen_shark.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "stress/mistake.hpp"
#include "support/messages.hpp"

namespace sharklab::teen_shark {
namespace {

using naive::Position;
using naive::Rules;
using stress::Catalogue;

void addSharkMistakes(Catalogue& all) {
  struct ShortSighted : Rules {
    std::vector<Cell> prey() const override {
      std::vector<Cell> cells = Rules::prey();
      std::erase(cells, ahead(3));
      return cells;
    }
  };
  all.add<ShortSighted>("looks-two-ahead", tr("Moves the shark no more than 2 cells."),
                        tr("From an edge the shark can cross the whole grid, which is 3 cells."),
                        "1 7 2 4 3 4 4 4/5 4 6 4 7 4 8 4/9 4 10 4 11 4 12 4/13 4 14 4 15 4 16 4");

  struct StopsAtEmptyCell : Rules {
    std::vector<Cell> prey() const override {
      std::vector<Cell> cells;
      for (const Cell cell : Rules::prey()) {
        if (cell == ahead(static_cast<int>(cells.size()) + 1)) {
          cells.push_back(cell);
        }
      }
      return cells;
    }
  };
  all.add<StopsAtEmptyCell>("stops-at-empty-cell", tr("Ignores the fish that lie beyond an empty cell."),
                            tr("The shark cannot stop on an empty cell, but it can cross one."),
                            "1 7 2 7 3 7 4 7/5 7 6 7 7 7 8 7/9 7 10 7 11 7 12 7/13 7 14 7 15 7 16 7");

  struct Greedy : Rules {
    std::vector<Cell> prey() const override {
      std::vector<Cell> cells = Rules::prey();
      if (!cells.empty()) {
        cells = {std::ranges::max(cells, {}, [&](Cell cell) { return now.fish[cell].number; })};
      }
      return cells;
    }
  };
  all.add<Greedy>("takes-largest-fish", tr("Tries only the largest of the fish ahead."),
                  tr("A smaller fish can lead to a larger total, so every choice must be played out."),
                  "1 7 2 2 3 2 4 2/5 2 6 2 7 2 8 2/9 2 10 2 11 2 12 2/13 2 14 2 15 2 16 2");
}

void addFishMistakes(Catalogue& all) {
  struct TurnForgotten : Rules {
    void moveFish(Cell from) override {
      const Fish before = now.fish[from];
      Rules::moveFish(from);
      now.fish[*placeOf(before.number)] = before;
    }
  };
  all.add<TurnForgotten>("turn-forgotten",
                         tr("Turns a fish to find its move, but does not store the new direction."),
                         tr("A fish goes on facing the way that it last moved."),
                         "1 6 2 4 3 4 4 4/5 4 6 4 7 4 8 4/9 4 10 4 11 4 12 4/13 4 14 4 15 4 16 4");

  struct TurnsClockwise : Rules {
    int turned(int direction) const override { return direction == 1 ? kDirections : direction - 1; }
  };
  all.add<TurnsClockwise>("turns-clockwise", tr("Turns a blocked fish clockwise."),
                          tr("A blocked fish turns anticlockwise, to the direction with the next number."),
                          "1 7 2 1 3 1 4 1/5 1 6 1 7 1 8 1/9 1 10 1 11 1 12 1/13 1 14 1 15 1 16 1");

  struct LeftCellsClosed : Rules {
    bool isOpen(Cell cell) const override { return Rules::isOpen(cell) && now.fish[cell].number > 0; }
  };
  all.add<LeftCellsClosed>("left-cells-closed", tr("Keeps fish out of the cells where the shark has been."),
                           tr("Only the cell that the shark is on now is closed to fish."),
                           "1 5 2 7 3 7 4 7/5 7 6 7 7 7 8 7/9 7 10 7 11 7 12 7/13 7 14 7 15 7 16 7");
}

void addSearchMistakes(Catalogue& all) {
  const std::string_view rule = tr("Each of the shark's choices starts from the very same position.");
  struct SharedDirections : Rules {
    std::array<int, kFishCount + 1> latest{};  ///< By number.
    void moveFish(Cell from) override {
      const int number = now.fish[from].number;
      Rules::moveFish(from);
      latest[number] = now.fish[*placeOf(number)].direction;
    }
    void takeBack(const Position& before, Cell eaten) override {
      Rules::takeBack(before, eaten);
      for (Fish& fish : now.fish.cells) {
        fish.direction = fish.number > 0 ? latest[fish.number] : fish.direction;
      }
    }
  };
  all.add<SharedDirections>("directions-not-restored",
                            tr("Lets the turns that fish made after one choice carry over to the next."),
                            rule, "1 5 2 2 3 2 4 2/5 2 6 2 7 2 8 2/9 2 10 2 11 2 12 2/13 2 14 2 15 2 16 2");

  struct FishNotPutBack : Rules {
    void takeBack(const Position& before, Cell eaten) override {
      Rules::takeBack(before, eaten);
      for (int distance = 1; ahead(distance - 1) != eaten; ++distance) {
        now.fish[ahead(distance)] = {};  // The nearer ones were tried before.
      }
    }
  };
  all.add<FishNotPutBack>("fish-not-put-back", tr("Tries a farther fish with the nearer ones still eaten."),
                          rule, "1 5 2 1 3 1 4 1/5 1 6 1 7 1 8 1/9 1 10 1 11 1 12 1/13 1 14 1 15 1 16 1");
}

}  // namespace

void listMistakes(Catalogue& all) {
  addSharkMistakes(all);
  addFishMistakes(all);
  addSearchMistakes(all);
}

}  // namespace sharklab::teen_shark
