// Reads whitespace-separated integers, and says where and why a text is wrong.
#pragma once

#include <cstddef>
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
  /// Takes a file's bytes as they were saved.
  explicit NumberReader(std::string_view bytes);

  /// Throws InputError unless the next word is a whole number within `allowed`.
  int next(Range allowed, const Field& field) { return nextOr(allowed.min, allowed, field); }

  /// The same, but `also_allowed` may lie outside the range.
  int nextOr(int also_allowed, Range allowed, const Field& field);

  /// Throws InputError if any word is left. `expected` says what the input should have held in all.
  void finish(const Field& expected);

  /// Throws InputError with `message`, at the line of the last number read.
  [[noreturn]] void fail(std::string_view message) const;

 private:
  std::string_view nextWord();

  std::string text_;
  std::size_t position_ = 0;
  std::size_t word_start_ = 0;
};

}  // namespace sharklab
