// What happens in a right run of one input: which events occur, and how high each inner quantity gets.
#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>

namespace sharklab::stress {

struct Event {
  std::string_view id;
  std::string_view description;  ///< A clause, such as "two fish tie for nearest".
};

struct Quantity {
  std::string_view id;
  std::string_view description;
  std::int64_t extreme = 0;  ///< The highest value known for any valid input.
  bool proven = true;        ///< False if `extreme` was found by search, and may not be the highest.
};

/// Indexed as the problem's lists of events and quantities are.
struct Facts {
  std::bitset<64> events;
  std::array<std::int64_t, 16> peaks{};

  void note(int event, bool occurs = true) {
    if (occurs) {
      events.set(event);
    }
  }
  void raise(int quantity, std::int64_t value) { peaks[quantity] = std::max(peaks[quantity], value); }
};

/// A valid input that differs from another in one thing.
struct Change {
  std::string description;  ///< Such as "shark 2 removed".
  std::string input;
};

}  // namespace sharklab::stress
