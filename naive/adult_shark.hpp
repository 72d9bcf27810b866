// The reference: the rules, followed literally and with no shortcut.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "naive/compass.hpp"
#include "naive/simulation.hpp"
#include "problems/adult_shark.hpp"

namespace sharklab::adult_shark::naive {

Answer solve(const Input& input);
Answer solve(const Input& input, const Observer<Removal>& observer);

/// Directions 1 to 4.
inline constexpr std::array kSteps{kUp, kDown, kLeft, kRight};

inline constexpr auto kEvents = std::to_array<Event>({
    {"ends-at-1000", phrase("the last rival is removed in second 1000")},
    {"would-end-at-1001", phrase("the last rival would be removed in second 1001")},
    {"four-meet", phrase("four sharks arrive in one cell")},
    {"largest-grid", phrase("N is 20")},
    {"longest-scent", phrase("k is 1000")},
    {"three-meet", phrase("three or more sharks arrive in one cell")},
    {"several-meetings", phrase("sharks meet in several cells in one second")},
    {"removed-scent-blocks", phrase("a shark avoids the scent of a removed one")},
    {"ends-at-once", phrase("only shark 1 is left after the first second")},
    {"shortest-scent", phrase("k is 1")},
    {"rivals-meet", phrase("sharks meet without shark 1")},
    {"scent-just-gone", phrase("a shark enters a cell in the first second without its scent")},
    {"last-moment-of-scent", phrase("a shark avoids a scent in the last second that it counts")},
    {"last-choice", phrase("a shark takes the last direction of its order")},
    {"returns-to-own-scent", phrase("a shark finds no cell without scent")},
    {"never-ends", phrase("several sharks are left after second 1000")},
});
inline constexpr auto kQuantities = std::to_array<Quantity>({
    {"answer", phrase("seconds until one shark is left"), 1000},
    // It takes 92 empty cells to have one beside every other cell of a 20×20 grid.
    {"sharks", phrase("sharks at the start"), 308},
    // Each takes a cell of its own that was empty at the start.
    {"survivors", phrase("sharks at the end"), 200},
});

struct Swimmer {
  int number = 0;
  Cell cell;
  int facing = 1;
};

struct Scent {
  int owner = 0;  ///< 0 if none was ever left.
  int left_at = 0;
};

class Rules : public SimulationWith<kEvents, kQuantities> {
 public:
  static constexpr std::string_view kLegend =
      phrase("2> is shark 2 facing right, 2:9 its scent that counts up to second 9");

  virtual Answer run(const Input& input);

  Observer<Removal> on_removal;

 protected:
  static constexpr int kNobody = 0;

  virtual int lastSecond() const { return kLastSecond; }
  virtual bool isOver() const { return sharks.size() == 1; }
  virtual int lifetime() const { return input_->lifetime; }
  virtual void move(Swimmer& shark);
  /// Removes all but the smallest number from each cell.
  virtual void driveOut();
  virtual void leaveScents();
  virtual void leaveScent(const Swimmer& shark) { scents[shark.cell] = {shark.number, second}; }

  /// Whose scent counts on this cell for the moves of this second.
  [[nodiscard]] int scentOn(Cell cell) const {
    return second <= scents[cell].left_at + lifetime() ? scents[cell].owner : kNobody;
  }

  std::vector<Swimmer> sharks;   ///< Those that remain, by rising number.
  std::vector<Swimmer> removed;  ///< In this second, by rising number.
  Board<Scent> scents;
  int second = 0;

 private:
  void placeSharks();
  void playSecond();
  [[nodiscard]] std::optional<int> firstDirectionTo(int owner, const Swimmer& shark) const;
  void noteMove(const Swimmer& shark, int direction) const;
  void noteMeetings() const;
  void noteEnd();
  [[nodiscard]] std::vector<Followed> followed() const;
  void draw();

  const Input* input_ = nullptr;
  Board<> last_arrival_;  ///< The last second in which a shark arrived in each cell.
};

}  // namespace sharklab::adult_shark::naive
