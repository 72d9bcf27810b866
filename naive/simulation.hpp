// What every problem's Rules class is built on: the means to tell an observer what happens in a run.
#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "naive/frame.hpp"

namespace sharklab {

/// In a table of events the rarer and more telling come first, since a report lists only the first few.
struct Event {
  std::string_view id;
  std::string_view description;  ///< A phrase(), such as "two fish tie for nearest".
};

struct Quantity {
  enum Bound { kProven, kFoundBySearch };

  std::string_view id;
  std::string_view description;  ///< A phrase().
  std::int64_t extreme = 0;      ///< The highest value known for any valid input.
  Bound bound = kProven;
};

/// Which events occur in a run, and how high each quantity gets, in the order of the problem's tables.
struct Facts {
  static constexpr std::size_t kMostEvents = 64;
  static constexpr std::size_t kMostQuantities = 16;

  std::bitset<kMostEvents> events;
  std::array<std::int64_t, kMostQuantities> peaks{};
};

/// Whoever watches a run sets the parts that they want. The others cost next to nothing.
struct RunObserver {
  Facts* facts = nullptr;
  /// Returns whether more frames are wanted.
  std::function<bool(Frame)> on_frame;
};

/// Thrown by a mistake where a program that makes it would give no answer.
struct Breakdown {
  std::string_view caption;
};

/// One run of a problem's rules. A derived class adds `run(const Input&)`, which is called once.
class Simulation {
 public:
  virtual ~Simulation() = default;

  RunObserver observer;

 protected:
  [[nodiscard]] bool wantsFacts() const { return observer.facts != nullptr; }
  [[nodiscard]] bool wantsFrames() const { return observer.on_frame != nullptr; }

  /// Requires wantsFrames().
  void show(Frame frame) {
    if (!observer.on_frame(std::move(frame))) {
      observer.on_frame = nullptr;
    }
  }

  static void crashIf(bool crashes) {
    if (crashes) {
      throw Breakdown{tr("The program crashes here.")};
    }
  }
  static void hangIf(bool hangs) {
    if (hangs) {
      throw Breakdown{tr("The program never ends.")};
    }
  }
};

/// The place of an id in a table. An id that is not there does not compile.
template <const auto& Table>
struct IdIn {
  consteval IdIn(const char* id) {
    while (Table.at(index).id != id) {
      ++index;
    }
  }

  std::size_t index = 0;
};

/// A simulation with its tables of events and quantities, which it refers to by id.
template <const auto& Events, const auto& Quantities>
class SimulationWith : public Simulation {
 public:
  static_assert(Events.size() <= Facts::kMostEvents && Quantities.size() <= Facts::kMostQuantities);

  static std::span<const Event> events() { return Events; }
  static std::span<const Quantity> quantities() { return Quantities; }

 protected:
  void note(IdIn<Events> event, bool occurs) const {
    if (wantsFacts() && occurs) {
      observer.facts->events[event.index] = true;
    }
  }
  void reach(IdIn<Quantities> quantity, std::int64_t value) const {
    if (wantsFacts()) {
      observer.facts->peaks[quantity.index] = std::max(observer.facts->peaks[quantity.index], value);
    }
  }
};

}  // namespace sharklab
