// The lists that an input of unknown format may hold, and the numbers that may point into them.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "task/shrink/text/text_outline.hpp"

namespace sharklab::task {

/// The lines of a section that have the same fields, as the queries of one type do.
struct LineGroup {
  enum class Kind : std::uint8_t { kHeader, kRecords, kArrays };

  struct Column {
    std::int64_t least = INT64_MAX;
    std::int64_t greatest = INT64_MIN;
    int words = 0;
  };

  TextSection section;
  Kind kind = Kind::kRecords;
  int skipped = 0;  ///< The words at the start of an array that say how long it is.
  std::vector<int> lines;
  std::vector<Column> columns;  ///< All the values of arrays make one column.

  [[nodiscard]] std::vector<int> wordsOf(const TextTable& table, int column) const;
};

std::vector<LineGroup> groupsOf(const TextTable& table, const Outline& outline);

/// A stretch of text that has a piece for each item of a list. Words and characters are those at the end of
/// each of the lines.
struct ListText {
  Span lines;
  TextExtent extent;
  std::vector<int> starts;  ///< Only for items that differ in their number of lines.

  bool operator==(const ListText&) const = default;
};

/// One guess at the numbers that are indices into a list.
struct Indices {
  std::vector<unsigned> columns;  ///< For each group, a bit for each column. Empty if there are no indices.
  int first = 1;                  ///< The index of the first item.
  bool is_half_open = false;      ///< The last of several in a line stands for the item before it.
};

/// Elements, vertices, queries, rows, columns or tests: the things that one number counts.
struct TextList {
  int count = kNoCount;
  int length = 0;
  std::vector<ListText> texts;  ///< None for the vertices of a graph, which are only pointed at.
  std::shared_ptr<const std::vector<LineGroup>> groups;
  std::vector<Indices> indices{{}};  ///< The likeliest first.
  int doubt = 0;
};

/// Those that the input's outlines and tests give, and those that nothing counts.
std::vector<TextList> listsOf(const TextTable& table);

/// For layouts that no outline fits: each run of like lines, with each number near it as its count.
std::vector<TextList> looseListsOf(const TextTable& table);

}  // namespace sharklab::task
