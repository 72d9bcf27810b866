// Reads the samples by a layout, line for line, and gathers what each step meets.
#pragma once

#include <map>
#include <optional>
#include <span>

#include "format/draft/layout.hpp"

namespace sharklab::format::draft {

/// The words that one field meets in all samples.
struct Column {
  std::vector<const Word*> words;
  Value least = kGreatestValue;
  Value greatest = kLeastValue;
  int longest = 0;
  int decimals = 0;
  std::size_t numbers = 0;           ///< How many are integers or reals.
  std::size_t texts = 0;             ///< How many are of WordKind::kText.
  NameSet as_long_as = ~NameSet{0};  ///< The names that always equal the word's length.
  NameSet at_most = ~NameSet{0};     ///< The names that its value never passes.
  NameSet below = ~NameSet{0};

  [[nodiscard]] bool holdsIntegers() const { return numbers == words.size() && decimals == 0; }
};

struct MatchFindings {
  Column column;                     ///< Of a value or an array.
  std::vector<Value> counts;         ///< Of an array or a repeat, each time that it was read.
  NameSet as_many_as = ~NameSet{0};  ///< The names that always equal that count.
  std::map<std::string_view, std::vector<Column>> branches;  ///< Of a `one of`, by their first word.

  [[nodiscard]] std::ranges::minmax_result<Value> countRange() const {
    return counts.empty() ? std::ranges::minmax_result<Value>{} : std::ranges::minmax(counts);
  }
};

/// A place in a sample, and the names that are in sight there.
struct Cursor {
  std::span<const Line> lines;  ///< Still to be read.
  NameSet names = 0;
  NamedValues values{};
};

struct DraftMatch {
  bool fits = true;
  std::vector<MatchFindings> steps;
  std::size_t words_read = 0;
  std::size_t lines_left = 0;
  std::optional<Cursor> frontier;  ///< Where the layout ran out before a sample did.
};

/// The layout may be unfinished: each sample is read as far as it goes. The result points into the samples.
DraftMatch match(const Layout& layout, std::span<const SampleText> samples);

}  // namespace sharklab::format::draft
