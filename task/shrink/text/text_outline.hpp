// Guesses which numbers of an input count which of its lines, words and characters. Large numbers seldom
// match a length by chance, so a large input has few plausible outlines. A small one has many, but is cheap
// to try.
#pragma once

#include <cstdint>
#include <vector>

#include "task/shrink/text/text_table.hpp"

namespace sharklab::task {

/// A line of more words is taken for an array, rather than for counts or the fields of a record.
inline constexpr int kWidestRecord = 6;
inline constexpr int kNoCount = -1;

enum class TextUnit : std::uint8_t { kLine, kWord, kCharacter };

/// A length that is `stride` times the sum of a number in the input and `surplus`.
struct TextExtent {
  TextUnit unit = TextUnit::kLine;
  int count = kNoCount;  ///< The word that holds the number.
  int surplus = 0;
  int stride = 1;

  bool operator==(const TextExtent&) const = default;
};

/// One line, or a block of lines that mean the same.
struct TextSection {
  Span lines;
  TextExtent rows;
  TextExtent columns;  ///< The words of each line, or the characters of its last word.

  [[nodiscard]] bool isBlock() const { return rows.count != kNoCount || lines.size() > 1; }
};

struct Outline {
  std::vector<TextSection> sections;
  std::vector<int> counts;  ///< The words that could count something, whether they do or not.
  int doubt = 0;            ///< Grows with all that is irregular or unexplained.

  [[nodiscard]] bool uses(int count) const;
};

/// Up to `most` outlines of these lines, the likeliest first. Their doubts start from 0.
std::vector<Outline> outlinesOf(const TextTable& table, Span lines, std::size_t most);

struct TestSplit {
  int count = kNoCount;
  std::vector<int> starts;  ///< The first line of each test, and the end of the last.
};

/// A few ways to see the input as two or more tests.
std::vector<TestSplit> testSplitsOf(const TextTable& table);

}  // namespace sharklab::task
