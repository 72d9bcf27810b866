// Reads whitespace-separated integers, and says where and why a text is wrong.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "problems/problem_info.hpp"

namespace sharklab {

/// Names a number for a message. "{}" in the name stands for `first`, then `second`.
struct Field {
  std::string_view name;
  int first = 0;
  int second = 0;
};

class NumberReader {
 public:
  /// Takes a file's bytes as they were saved. They must outlive the reader.
  explicit NumberReader(std::string_view bytes);
  NumberReader(const NumberReader&) = delete;
  NumberReader& operator=(const NumberReader&) = delete;

  /// Throws InputError unless the next word is a whole number within `allowed`.
  int next(Range allowed, Field field) { return nextOr(allowed.min, allowed, field); }

  /// The same, but `also_allowed` may lie outside the range.
  int nextOr(int also_allowed, Range allowed, Field field) {
    const ShortNumber number = peekShortNumber();
    if (number.digits > 0 && (allowed.contains(number.value) || number.value == also_allowed)) [[likely]] {
      word_start_ = position_;
      position_ += number.digits + 1;
      return number.value;
    }
    return nextInAnyForm(also_allowed, allowed, field.name, field.first, field.second);
  }

  /// Throws InputError if any word is left. `expected` says what the input should have held in all.
  void finish(const Field& expected);

  /// Throws InputError with `message`, at the line of the last number read.
  [[noreturn]] void fail(std::string_view message) const;

 private:
  struct ShortNumber {
    int value = 0;
    std::size_t digits = 0;
  };

  /// Up to seven digits and then a space or a line feed, as nearly all numbers are written, read as one word
  /// with no loop over the digits. Anything else gives no digits.
  [[nodiscard]] ShortNumber peekShortNumber() const {
    std::uint64_t word = 0;
    if (std::endian::native != std::endian::little || text_.size() - position_ < sizeof word) {
      return {};
    }
    std::memcpy(&word, text_.data() + position_, sizeof word);
    constexpr std::uint64_t kEachByte = 0x0101010101010101;
    // Bit 4 is set in every digit and clear in both blanks. It finds the end; the rest is checked afterwards.
    const int digits = std::countr_zero((~word & 0x10 * kEachByte) | std::uint64_t{1} << 63) / 8;
    const char after = static_cast<char>(word >> 8 * digits);
    std::uint64_t values = (word ^ '0' * kEachByte) << 8 << 8 * (7 - digits);
    const bool all_digits = (((values + 6 * kEachByte) | values) & 0xF0 * kEachByte) == 0;
    if (!all_digits || (after != ' ' && after != '\n')) {
      return {};
    }
    // Neighbours are joined into numbers of two digits, then of four, then of eight.
    values = (values * (10 << 8 | 1)) >> 8 & 0x00FF00FF00FF00FF;
    values = (values * (100 << 16 | 1)) >> 16 & 0x0000FFFF0000FFFF;
    values = (values * (std::uint64_t{10000} << 32 | 1)) >> 32;
    return {static_cast<int>(values), static_cast<std::size_t>(digits)};
  }

  /// Takes the parts of a Field, so that callers need not build one in memory for every number.
  int nextInAnyForm(int also_allowed, Range allowed, std::string_view name, int first, int second);
  std::string_view nextWord();
  void skipBlanks();

  std::string cleaned_;  ///< Empty where the bytes need no cleaning.
  std::string_view text_;
  std::size_t position_ = 0;
  std::size_t word_start_ = 0;
};

}  // namespace sharklab
