#include "task/shrink/text/text_indices.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace sharklab::task {
namespace {

/// Of the columns whose values could be indices, those that are taken to be.
struct ColumnChoice {
  unsigned records;
  bool arrays;
  bool headers;
};

constexpr unsigned kAllColumns = ~0U;
constexpr std::array<ColumnChoice, 10> kColumnChoices{{
    {kAllColumns, false, false},
    {kAllColumns, true, true},
    {kAllColumns, false, true},
    {kAllColumns, true, false},
    {0b111110, false, false},  // A type comes first.
    {0b000011, false, false},  // A weight comes last.
    {0b010101, false, false},  // Rows and columns alternate.
    {0b101010, false, false},
    {0b000110, false, false},  // A type, a range and a value.
    {0b000010, false, false},  // A type, a place and a value.
}};

/// A bit for each column of the group that could point into the list.
unsigned columnsInRange(const TextTable& table, const Outline& outline, const TextList& list,
                        const LineGroup& group) {
  constexpr int kHighestType = 4;
  const Span words = table.wordsOf(group.lines.front());
  const bool is_record = group.kind == LineGroup::Kind::kRecords;
  unsigned bits = 0;
  for (int place = 0; place < std::ssize(group.columns) && words.end > list.count; ++place) {
    const LineGroup::Column column = group.columns[place];
    // A root's parent may be -1, and a half-open range may end just past the list.
    const bool fits = column.least >= (is_record ? 0 : -1) && column.least <= column.greatest &&
                      column.greatest <= list.length + (is_record ? 1 : 0);
    const bool is_count = group.kind == LineGroup::Kind::kHeader &&
                          (words.begin + place == list.count || outline.uses(words.begin + place));
    const bool is_type = is_record && place == 0 && std::ssize(group.lines) < group.section.lines.size() &&
                         column.greatest <= kHighestType && list.length > 4 * kHighestType;
    bits |= fits && !is_count && !is_type ? 1U << place : 0;
  }
  return bits;
}

bool fitsNumbering(const TextList& list, const Indices& indices) {
  bool has_range = false;
  for (std::size_t index = 0; index < indices.columns.size(); ++index) {
    const LineGroup& group = (*list.groups)[index];
    const unsigned bits = indices.columns[index];
    const bool is_record = group.kind == LineGroup::Kind::kRecords;
    const bool is_range = is_record && std::popcount(bits) > 1;
    has_range = has_range || is_range;
    for (int place = 0; bits >> place != 0 && group.kind != LineGroup::Kind::kHeader; ++place) {
      const int first = indices.first + (indices.is_half_open && is_range && bits >> place == 1 ? 1 : 0);
      const LineGroup::Column column = group.columns[place];
      // Among parents, 0 may stand for none.
      const bool may_be_none = !is_record || group.section.rows.count == list.count;
      if ((bits >> place & 1) != 0 &&
          (column.greatest >= first + list.length || (column.least < first && !may_be_none))) {
        return false;
      }
    }
  }
  return has_range || !indices.is_half_open;
}

std::vector<unsigned> chosenColumns(const TextList& list, std::vector<unsigned> in_range,
                                    ColumnChoice choice) {
  for (std::size_t index = 0; index < in_range.size(); ++index) {
    const LineGroup::Kind kind = (*list.groups)[index].kind;
    if (kind == LineGroup::Kind::kRecords) {
      in_range[index] &= choice.records;
    } else if (!(kind == LineGroup::Kind::kArrays ? choice.arrays : choice.headers)) {
      in_range[index] = 0;
    }
  }
  return in_range;
}

}  // namespace

std::vector<Indices> indicesInto(const TextTable& table, const Outline& outline, const TextList& list) {
  std::vector<unsigned> in_range;
  for (const LineGroup& group : *list.groups) {
    in_range.push_back(columnsInRange(table, outline, list, group));
  }
  std::vector<Indices> guesses;
  for (const ColumnChoice choice : kColumnChoices) {
    const std::vector<unsigned> columns = chosenColumns(list, in_range, choice);
    if (std::ranges::max(columns) == 0 || std::ranges::count(guesses, columns, &Indices::columns) > 0) {
      continue;
    }
    for (const Indices& guess : {Indices{columns, 1, false}, Indices{columns, 0, true},
                                 Indices{columns, 0, false}, Indices{columns, 1, true}}) {
      if (fitsNumbering(list, guess)) {
        guesses.push_back(guess);
      }
    }
  }
  if (!list.texts.empty()) {
    guesses.insert(guesses.begin() + (guesses.empty() ? 0 : 1), Indices());
  }
  return guesses;
}

}  // namespace sharklab::task
