// A sample input as lines of words, each with what it looks like.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "format/expression.hpp"

namespace sharklab::format::draft {

enum class WordKind : std::uint8_t {
  kInteger,
  kReal,
  kDigits,  ///< With a zero in front, or too many for 64 bits.
  kText,
};

struct Word {
  std::string text;
  WordKind kind = WordKind::kText;
  Value value = -1;  ///< A real's is rounded away from 0. Other words keep -1, which can count nothing.
  int length = 0;    ///< In characters.
  int decimals = 0;
};

using Line = std::vector<Word>;

struct SampleText {
  std::string text;
  std::vector<Line> lines;  ///< Without the blank ones.
};

/// Takes a file's bytes as they were saved. Throws InputError if they are blank or not text.
SampleText sampleOf(std::string_view bytes);

/// With a blank between the words.
std::string textOf(const Line& line);

}  // namespace sharklab::format::draft
