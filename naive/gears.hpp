// The reference: the rules, followed literally and with no shortcut.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "naive/simulation.hpp"
#include "problems/gears.hpp"

namespace sharklab::gears::naive {

Answer solve(const Input& input);
Answer solve(const Input& input, const Observer<GearsAfterCommand>& observer);

inline constexpr auto kEvents = std::to_array<Event>({
    {"most-commands", phrase("K is 100")},
    {"full-circle", phrase("a gear gets a whole turn away from where it began")},
    {"end-to-end", phrase("a command at one end turns the gear at the other")},
    {"both-sides", phrase("a command turns gears on both sides")},
    {"unlike-beyond-still", phrase("unlike poles touch beyond a gear that stays still")},
    {"driven-drives", phrase("a driven gear drives another")},
    {"turns-then-rests", phrase("a gear turns in one command and stays still in the next")},
    {"drives-left", phrase("a gear drives its left neighbour")},
    {"drives-right", phrase("a gear drives its right neighbour")},
    {"turns-alone", phrase("a command turns only its own gear")},
    {"anticlockwise", phrase("a command is anticlockwise")},
    {"scores-15", phrase("every gear ends with a south pole on top")},
    {"scores-0", phrase("every gear ends with a north pole on top")},
});
inline constexpr auto kQuantities = std::to_array<Quantity>({
    {"turns", phrase("turns of all gears"), 400},
    {"clockwise", phrase("teeth that one gear gets ahead, clockwise"), 100},
    {"anticlockwise", phrase("teeth that one gear gets ahead, anticlockwise"), 100},
});

/// Gears count from 0 here, and a side is -1 for the left or 1 for the right.
class Rules : public SimulationWith<kEvents, kQuantities> {
 public:
  static constexpr std::string_view kLegend = phrase(
      "the teeth as in the input, then as rings: G1 gear 1, >> turned clockwise, << anticlockwise, ~ unlike "
      "poles touch");

  Answer run(const Input& input);

  Observer<GearsAfterCommand> on_command;

 protected:
  static constexpr int kStill = 0;

  static bool exists(int gear) { return 0 <= gear && gear < kGears; }

  virtual void clearDirections() { directions.fill(kStill); }
  virtual void spread(int side);
  virtual int toothFacing(int side) const { return side > 0 ? 2 : 6; }
  virtual bool drives(int gear, int side) const {
    return gears[gear][toothFacing(side)] != gears[gear + side][toothFacing(-side)];
  }
  virtual int drivenDirection(int direction) const { return -direction; }
  virtual Gear turned(const Gear& gear, int direction) const;

  Gears gears{};
  int commanded = 0;
  std::array<int, kGears> directions{};  ///< How each gear turns in this command.

 private:
  void obey(Command command);
  Answer score() const;
  void noteTurns();
  void draw(std::string_view phase, const std::string& what_happened);

  std::array<int, kGears> last_directions_{};
  std::array<int, kGears> ahead_{};
  int turns_ = 0;
};

}  // namespace sharklab::gears::naive
