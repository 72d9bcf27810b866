// The reference: the rules, followed literally and with no shortcut.
#pragma once

#include "naive/compass.hpp"
#include "naive/simulation.hpp"
#include "problems/robot_vacuum.hpp"

namespace sharklab::robot_vacuum::naive {

Answer solve(const Input& input);

inline constexpr auto kEvents = std::to_array<Event>({
    {"largest-room", phrase("N and M are 50")},
    {"dirt-behind-after-backing", phrase("the robot backs up, and then turns round to a dirty cell")},
    {"resumes", phrase("the robot finds dirt after backing up")},
    {"leaves-dirt", phrase("the robot stops while dirt lies beside a cleaned cell")},
    {"backs-up-twice", phrase("the robot backs up twice in a row")},
    {"passes-dirt-ahead", phrase("the robot goes another way although the cell ahead is dirty")},
    {"full-turn", phrase("the robot turns four times and goes straight on")},
    {"goes-right", phrase("the robot turns three times and goes right")},
    {"goes-behind", phrase("the robot turns twice and goes the opposite way")},
    {"goes-left", phrase("the robot turns once and goes left")},
    {"backs-up", phrase("the robot backs up")},
    {"starts-east-or-west", phrase("the robot starts facing east or west")},
    {"never-moves", phrase("the robot stops where it starts, without a move")},
});
inline constexpr auto kQuantities = std::to_array<Quantity>({
    {"cleaned", phrase("cells cleaned"), 2304},
    {"backward-run", phrase("backward steps in a row"), 47},
});

class Rules : public SimulationWith<kEvents, kQuantities> {
 public:
  static constexpr std::string_view kLegend =
      phrase("numbers are the order of cleaning, the arrow is the robot, # a wall");

  Answer run(const Input& input);

 protected:
  virtual Cell headingFor(int number) const { return kFourSteps[number]; }
  virtual void clean();
  virtual bool seesDirt(Cell step) const { return isDirty(robot + step); }
  virtual void turn() { heading = turnedLeft(heading); }
  virtual bool canBackOnto(Cell cell) const { return room[cell] != kWall; }
  /// Returns false if the robot stops for good.
  virtual bool backUp();

  bool isDirty(Cell cell) const { return room[cell] == kFloor && order[cell] == 0; }
  bool hasDirtBeside(Cell cell) const;

  Board<> room;
  Board<> order;  ///< When each cell was cleaned, from 1; or 0.
  Cell robot;
  Cell heading;
  int cleaned = 0;
  int steps = 0;
  int backward_run = 0;  ///< Backward steps since the last forward one.

 private:
  /// Returns false if the robot stops for good.
  bool act();
  void turnAndStep();
  void noteEnd() const;
  /// `what_happened` is a phrase().
  void draw(std::string_view phase, std::string_view what_happened);

  int turns_ = 0;      ///< Since the last step.
  Cell last_heading_;  ///< Before those turns.
};

}  // namespace sharklab::robot_vacuum::naive
