#include "task/shrink/text/text_outline.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace sharklab::task {
namespace {

constexpr int kMostSections = 10;
constexpr std::size_t kMostCounts = 10;
constexpr std::size_t kOutlinesKept = 32;

// What each feature of an outline adds to its doubt.
constexpr int kDoubtOfSection = 2;
constexpr int kDoubtOfRaggedBlock = 4;
constexpr int kDoubtOfUncountedArray = 4;
constexpr int kDoubtOfUncountedBlock = 7;
constexpr int kMostExtraDoubt = 6;

/// N things; N - 1, as the edges of a tree; N + 1, as the terms of a polynomial; and N pairs or triples.
struct Relation {
  int surplus;
  int stride;
  int doubt;
};
constexpr std::array<Relation, 5> kRelations{{{0, 1, 0}, {-1, 1, 1}, {1, 1, 3}, {0, 2, 3}, {0, 3, 4}}};

/// A beam search that adds one section at a time.
class OutlineSearch {
 public:
  OutlineSearch(const TextTable& table, Span lines)
      : table_(table), lines_(lines), same_width_end_(lines.size()), same_length_end_(lines.size()) {
    for (int line = lines.end - 1; line >= lines.begin; --line) {
      const int index = line - lines.begin;
      const bool same_width = line + 1 < lines.end && table.width(line) == table.width(line + 1);
      const bool same_length = same_width && table.lastLength(line) == table.lastLength(line + 1);
      same_width_end_[index] = same_width ? same_width_end_[index + 1] : line + 1;
      same_length_end_[index] = same_length ? same_length_end_[index + 1] : line + 1;
    }
  }

  std::vector<Outline> run() {
    std::vector<Outline> beam(1);
    for (int depth = 0; depth < kMostSections; ++depth) {
      for (const Outline& outline : beam) {
        extend(outline);
      }
      beam = std::exchange(unfinished_, {});
      std::ranges::stable_sort(beam, {}, &Outline::doubt);
      beam.resize(std::min(beam.size(), kOutlinesKept));
    }
    std::ranges::stable_sort(finished_, {}, &Outline::doubt);
    return std::move(finished_);
  }

 private:
  /// Counts tend to be used once each, and in the order in which they stand.
  static int doubtOfUsing(const Outline& outline, int count) {
    const auto is_used_from_here = [&](int other) { return other >= count && outline.uses(other); };
    return std::ranges::any_of(outline.counts, is_used_from_here) ? 1 : 0;
  }

  [[nodiscard]] std::int64_t lengthOf(int count, Relation relation) const {
    return (table_.number(count) + relation.surplus) * relation.stride;
  }

  void extend(const Outline& outline) {
    const int line = outline.sections.empty() ? lines_.begin : outline.sections.back().lines.end;
    for (const int count : outline.counts) {
      for (const Relation relation : kRelations) {
        if (const std::int64_t length = lengthOf(count, relation);
            length > 0 && length <= lines_.end - line) {
          addSection(outline,
                     {.lines = {line, line + static_cast<int>(length)},
                      .rows = {TextUnit::kLine, count, relation.surplus, relation.stride}},
                     relation.doubt + doubtOfUsing(outline, count));
        }
      }
    }
    addSection(outline, {.lines = {line, line + 1}}, 0);
    const int alike_end = same_width_end_[line - lines_.begin];
    if (alike_end > line + 1) {
      addSection(outline, {.lines = {line, alike_end}}, kDoubtOfUncountedBlock);
    }
    if (alike_end < lines_.end) {
      addSection(outline, {.lines = {line, lines_.end}}, 2 * kDoubtOfUncountedBlock);
    }
  }

  /// Once for each count that its columns match, and once without.
  void addSection(Outline outline, const TextSection& section, int doubt) {
    const int first = section.lines.begin;
    const int width = table_.width(first);
    const bool is_ragged = same_width_end_[first - lines_.begin] < section.lines.end;
    const bool is_text =
        width == 1 || (width > 1 && table_.number(table_.wordsOf(first).end - 1) == TextTable::kNoNumber);
    const int length =
        is_text && same_length_end_[first - lines_.begin] >= section.lines.end ? table_.lastLength(first) : 0;
    outline.sections.push_back(section);
    outline.doubt += kDoubtOfSection + doubt + (is_ragged ? kDoubtOfRaggedBlock : 0);
    if (!is_ragged && width > 0) {
      addColumns(outline, TextUnit::kWord, width);
    }
    if (length > 1) {
      addColumns(outline, TextUnit::kCharacter, length);
    }
    outline.doubt += width > kWidestRecord ? kDoubtOfUncountedArray : 1;
    keep(std::move(outline));
  }

  void addColumns(const Outline& outline, TextUnit unit, int columns) {
    for (const int count : outline.counts) {
      for (const Relation relation : kRelations) {
        if (lengthOf(count, relation) == columns) {
          Outline counted = outline;
          counted.sections.back().columns = {unit, count, relation.surplus, relation.stride};
          // A record matches a small count by chance, which should not make its outline the likeliest.
          const bool may_be_chance = unit == TextUnit::kWord && columns <= 3;
          counted.doubt += relation.doubt + doubtOfUsing(outline, count) + (may_be_chance ? 1 : 0);
          keep(std::move(counted));
        }
      }
    }
  }

  void keep(Outline outline) {
    const TextSection& last = outline.sections.back();
    const Span words = table_.wordsOf(last.lines.begin);
    if (!last.isBlock() && last.columns.count == kNoCount && words.size() <= kWidestRecord) {
      for (int word = words.begin; word < words.end && outline.counts.size() < kMostCounts; ++word) {
        if (table_.number(word) > 0 && table_.number(word) < INT32_MAX / 2) {
          outline.counts.push_back(word);
        }
      }
    }
    (last.lines.end == lines_.end ? finished_ : unfinished_).push_back(std::move(outline));
  }

  const TextTable& table_;
  Span lines_;
  std::vector<int> same_width_end_;
  std::vector<int> same_length_end_;
  std::vector<Outline> unfinished_;
  std::vector<Outline> finished_;
};

/// Tests from line `first` on, each of `fixed` lines and as many more as the numbers of its first line say
/// that have their bits set in `summed`. They end before the first that does not fit.
std::vector<int> startsByLength(const TextTable& table, int first, int fixed, unsigned summed) {
  std::vector<int> starts{first};
  for (int line = first; line < table.lineCount() && table.width(line) == table.width(first);) {
    std::int64_t length = fixed;
    for (int place = 0; summed >> place != 0; ++place) {
      const std::int64_t number = table.number(table.wordsOf(line).begin + place);
      length += (summed >> place & 1) != 0 ? std::clamp<std::int64_t>(number, 0, INT32_MAX) : 0;
    }
    if (length <= 0 || length > table.lineCount() - line) {
      break;
    }
    line += static_cast<int>(length);
    starts.push_back(line);
  }
  return starts;
}

/// Tests that each have the same number of lines as wide as their first.
std::vector<int> startsByWidth(const TextTable& table, std::int64_t tests) {
  std::vector<int> alike;
  for (int line = 1; line < table.lineCount(); ++line) {
    if (table.width(line) == table.width(1)) {
      alike.push_back(line);
    }
  }
  std::vector<int> starts;
  if (tests > 0 && std::ssize(alike) % tests == 0) {
    for (std::size_t index = 0; index < alike.size(); index += alike.size() / tests) {
      starts.push_back(alike[index]);
    }
  }
  starts.push_back(table.lineCount());
  return starts;
}

std::vector<std::vector<int>> possibleStarts(const TextTable& table, int first) {
  constexpr int kMostFixedLines = 5;
  constexpr int kMostSummed = 3;
  std::vector<std::vector<int>> possible;
  for (unsigned summed = 0; summed < 1U << std::min(table.width(first), kMostSummed); ++summed) {
    // Tests of one line are a plain block.
    for (int fixed = summed == 0 ? 2 : 0; fixed <= kMostFixedLines; ++fixed) {
      possible.push_back(startsByLength(table, first, fixed, summed));
    }
  }
  return possible;
}

}  // namespace

bool Outline::uses(int count) const {
  return std::ranges::any_of(sections, [count](const TextSection& section) {
    return section.rows.count == count || section.columns.count == count;
  });
}

std::vector<Outline> outlinesOf(const TextTable& table, Span lines, std::size_t most) {
  if (lines.size() == 0) {
    return {};
  }
  std::vector<Outline> outlines = OutlineSearch(table, lines).run();
  outlines.resize(std::min(outlines.size(), most));
  const int least = outlines.front().doubt;
  for (Outline& outline : outlines) {
    outline.doubt -= least;
  }
  std::erase_if(outlines, [](const Outline& outline) { return outline.doubt > kMostExtraDoubt; });
  return outlines;
}

std::vector<TestSplit> testSplitsOf(const TextTable& table) {
  constexpr std::size_t kMostSplits = 3;
  std::vector<TestSplit> splits;
  const auto add = [&](int count, const std::vector<int>& starts) {
    if (starts.size() > 2 && splits.size() < kMostSplits &&
        std::ranges::count(splits, starts, &TestSplit::starts) == 0) {
      splits.push_back({count, starts});
    }
  };
  if (table.lineCount() < 3) {
    return splits;
  }
  for (int count = 0; count < table.width(0) && table.width(0) <= kWidestRecord; ++count) {
    std::vector<std::vector<int>> possible = possibleStarts(table, 1);
    possible.push_back(startsByWidth(table, table.number(count)));
    for (const std::vector<int>& starts : possible) {
      const std::int64_t tests = std::ssize(starts) - 1;
      if (tests == table.number(count) && starts.back() == table.lineCount() && tests < starts.back() - 1) {
        add(count, starts);
      }
    }
  }
  // Uncounted tests run to the end of the input, or to a last line such as "0 0".
  for (const std::vector<int>& starts : possibleStarts(table, 0)) {
    if (starts.back() >= table.lineCount() - 1) {
      add(kNoCount, starts);
    }
  }
  return splits;
}

}  // namespace sharklab::task
