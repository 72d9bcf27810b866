// The reference: the rules, followed literally and with no shortcut.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "naive/simulation.hpp"
#include "problems/conveyor_robots.hpp"

namespace sharklab::conveyor_robots::naive {

Answer solve(const Input& input);

inline constexpr auto kEvents = std::to_array<Event>({
    {"longest-belt", phrase("N is 100")},
    {"long-run", phrase("there are more than 65,535 steps")},
    {"overshoots", phrase("the last step leaves more than K cells worn out")},
    {"ends-without-loading", phrase("no robot is loaded in the last step")},
    {"all-worn", phrase("every cell is worn out")},
    {"blocked-by-robot", phrase("a robot waits behind another")},
    {"follows", phrase("a robot walks onto a cell that another has just left")},
    {"leaves-worn-cell", phrase("a robot walks off a cell that is worn out")},
    {"blocked-by-wear", phrase("a robot waits behind a cell that is worn out")},
    {"not-loaded", phrase("the cell at position 1 is too worn to load")},
    {"walks-off", phrase("a robot walks to position N")},
    {"carried-off", phrase("a robot is carried to position N")},
    {"full-lap", phrase("the belt goes all the way round")},
    {"shortest-belt", phrase("N is 2")},
});
/// Every lap loads each cell that is not worn out. The first robot wears the cells that start at positions 1
/// to 49, so the one that can last longest starts at 50: it is loaded in step 151, and 999 laps later for the
/// last time.
inline constexpr auto kQuantities = std::to_array<Quantity>({
    {"steps", phrase("steps"), 199'951},
    {"robots", phrase("robots at once"), kLength.max - 1},
});

class Rules : public SimulationWith<kEvents, kQuantities> {
 public:
  static constexpr std::string_view kLegend = phrase(
      "numbers are durability, R a robot; the top row is positions 1 to N, and the belt turns clockwise");

  virtual Answer run(const Input& input);

 protected:
  /// Returns whether the process ends.
  virtual bool playStep();
  void turnBelt();
  virtual void arriveByBelt() { robot_at[exit] = 0; }
  virtual void walkRobots();
  void walk(int position);
  virtual bool isFree(int position) const { return robot_at[position] == 0; }
  virtual void arriveOnFoot() { robot_at[exit] = 0; }
  virtual bool canLoad() const { return durability[0] >= 1; }
  /// Returns whether it loads one.
  bool loadRobot();
  int countWorn() const;
  bool hasEnded() const { return countWorn() >= worn_to_end_; }
  void drawWalk();

  // Both are by position, counted from 0.
  std::vector<int> durability;
  std::vector<char> robot_at;
  int exit = 0;  ///< Position N.

 private:
  /// After this step a replay shows only the steps in which a cell wears out, so that it reaches the end.
  static constexpr int kStepsInDetail = 300;

  void stepOnto(int position);
  [[nodiscard]] bool wantsDetail() const { return wantsFrames() && step_ <= kStepsInDetail; }
  std::vector<Followed> followed(std::string_view phase) const;
  void draw(std::string_view phase, const std::string& what_happened);

  int worn_to_end_ = 0;
  int step_ = 0;
  int walkers_ = 0;
  int last_left_ = -1;        ///< The position that a robot last walked from in this step.
  std::vector<int> entered_;  ///< The positions stepped onto since the last frame.
  int worn_drawn_ = 0;
};

}  // namespace sharklab::conveyor_robots::naive
