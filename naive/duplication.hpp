// The reference: the rules, followed literally and with no shortcut.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "naive/compass.hpp"
#include "naive/simulation.hpp"
#include "problems/board.hpp"
#include "problems/duplication.hpp"

namespace sharklab::duplication::naive {

Answer solve(const Input& input);
Answer solve(const Input& input, const Observer<AfterRound>& observer);

/// Directions 1 to 8.
inline constexpr std::array kSteps{kLeft, kUpLeft, kUp, kUpRight, kRight, kDownRight, kDown, kDownLeft};

/// Unsigned, because under wrong rules the fish can outgrow any integer.
using Count = std::uint64_t;

/// The cells that the shark steps onto.
using Route = std::array<Cell, 3>;

inline constexpr auto kEvents = std::to_array<Event>({
    {"most-rounds", phrase("S is 100")},
    {"many-fish", phrase("there are more than 100,000 fish")},
    {"eats-nothing", phrase("no route holds a fish")},
    {"stuck", phrase("a fish cannot move")},
    {"last-direction", phrase("a fish can move only in the eighth direction that it tries")},
    {"eats-at-start", phrase("the shark steps back onto its starting cell and eats there")},
    {"spares-start", phrase("fish survive on the cell that the shark starts from")},
    {"smell-renewed", phrase("the shark eats on a cell that already smells")},
    {"revisits", phrase("the shark's third step returns to its first")},
    {"starts-on-fish", phrase("the shark starts on a cell with fish")},
    {"tie", phrase("routes that end on different cells tie for the most fish")},
    {"copy-on-shark", phrase("a copy appears on the shark's cell")},
    {"smell-gone", phrase("a fish enters a cell whose smell has just gone")},
    {"old-smell", phrase("a smell from two rounds before turns a fish")},
    {"fresh-smell", phrase("a smell from the round before turns a fish")},
    {"shark-in-the-way", phrase("the shark turns a fish")},
    {"turns-past-left", phrase("a fish turns from direction 1 to 8")},
    {"edge-in-the-way", phrase("an edge of the grid turns a fish")},
});
inline constexpr auto kQuantities = std::to_array<Quantity>({{"fish", phrase("fish at once"), kMostFish}});

class Rules : public SimulationWith<kEvents, kQuantities> {
 public:
  static constexpr std::string_view kLegend =
      phrase("2> two fish facing right, 9* nine facing several ways, @ the shark, ~ a round of smell");

  Answer run(const Input& input);

  Observer<AfterRound> on_round;

 protected:
  // What is done to all the fish.
  virtual void add(Fish fish) { fish_[fish.cell].push_back(fish.direction); }
  virtual void recordFish() { recorded_ = fish_; }
  virtual void moveFish();
  virtual void removeFishOn(Cell cell) { fish_[cell].clear(); }
  virtual void addCopies();
  virtual Count fishOn(Cell cell) const { return fish_[cell].size(); }
  virtual Count fishLike(Fish fish) const;

  // How one fish moves.
  virtual int directionsTried() const { return kDirection.max; }
  virtual int turned(int direction) const { return direction == 1 ? kDirection.max : direction - 1; }
  virtual std::optional<Fish> whenStuck(Fish fish) const { return fish; }
  std::optional<Fish> moved(Fish fish) const;

  // How the shark hunts.
  virtual std::array<Cell, 4> stepsInOrder() const { return {kUp, kLeft, kDown, kRight}; }
  virtual bool isPossible(const Route& route) const;
  virtual Count catchOf(const Route& route) const;
  virtual void follow(const Route& route);
  virtual int smellRounds() const { return 2; }
  void eatOn(Cell cell);

  Count total() const;

  Cell shark;

 private:
  static constexpr int kNever = -10;

  bool isOpen(Cell cell) const;
  Route bestRoute() const;
  void playRound();
  void noteObstacle(Cell cell) const;
  void noteRoute(const Route& route) const;
  void report() const;
  int smellOn(Cell cell, int next_round) const;
  std::string labelOf(Cell cell, int next_round) const;
  std::vector<Followed> followedAfter(std::string_view phase, int next_round) const;
  void draw(std::string_view phase, const std::function<std::string()>& describe, int next_round,
            const std::vector<Cell>& trail = {});

  /// The direction of each fish on each cell.
  Board<std::vector<int>> fish_ = Board<std::vector<int>>::filled(kSide, kSide);
  Board<std::vector<int>> recorded_;
  Board<> last_meal_ = Board<>::filled(kSide, kSide, kNever);  ///< The round in which fish were last eaten.
  int round_ = 0;
};

}  // namespace sharklab::duplication::naive
