// The ways to read a program's variables as a board, a list or a number.
#pragma once

#include <compare>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "naive/followed.hpp"
#include "runner/trace/recording.hpp"

namespace sharklab::stress {

/// What the tracers write for a number that is not whole, or is too large.
constexpr std::int64_t kUnrecorded = std::numeric_limits<std::int64_t>::min();

/// The places of one variable whose paths differ only where this one has "*": at none, one or two indices.
struct Selector {
  std::string scope;
  std::string variable;
  std::vector<std::string> path;

  auto operator<=>(const Selector&) const = default;
};

/// Nothing for a step of a path that is no index.
std::optional<int> indexIn(const std::string& step);

/// A recording's places, by every selector that they belong to. The recording must outlive it.
class Variables {
 public:
  /// By the selector's running indices. One index is the column.
  using Table = std::map<std::pair<int, int>, const runner::Place*>;

  explicit Variables(const runner::Recording& recording);

  [[nodiscard]] const Table& operator[](const Selector& selector) const;
  [[nodiscard]] const std::map<Selector, Table>& tables() const { return tables_; }

 private:
  std::map<Selector, Table> tables_;
};

struct View {
  /// For a list of records, such as sharks: the fields that put each on a board. A cell holds the sum of
  /// those on it.
  struct Placing {
    Selector row;
    Selector column;
  };

  Selector values;
  int first_index = 0;
  std::int64_t excess = 0;  ///< Over each value: 1 for a coordinate counted from 1, or '0' for a digit.
  std::optional<Placing> placing;

  /// What to take off a value to show it: digits read better than their character codes.
  [[nodiscard]] std::int64_t digitsExcess() const { return excess == '0' ? excess : 0; }
  /// False if one of its values is ever what a tracer cannot record as a number, such as 5.5 or "10".
  [[nodiscard]] bool isRecordedIn(const Variables& variables) const;
  /// Row by row, as the program holds them.
  [[nodiscard]] std::vector<std::int64_t> read(const Variables& variables, runner::Moment moment, int rows,
                                               int columns) const;
  /// Those of one of these values, in order.
  [[nodiscard]] std::vector<runner::ValueChange> changesOf(const Variables& variables, runner::Moment until,
                                                           Cell cell) const;
  /// Requires that there is no placing.
  [[nodiscard]] Selector placeOf(Cell cell) const;
  /// As the program would write it, with these in place of a row's and a column's index.
  [[nodiscard]] std::string spelled(const std::string& row, const std::string& column) const;

 private:
  [[nodiscard]] std::vector<runner::ValueChange> changesOfSum(const Variables& variables, Cell cell) const;
  [[nodiscard]] std::pair<int, int> indicesOf(Cell cell) const;
  [[nodiscard]] Cell cellOf(const Variables::Table& rows, const Variables::Table& columns, int record,
                            runner::Moment moment) const;
};

/// All that could have this shape, of variables that many of the runs have.
std::vector<View> viewsOf(Followed::Shape shape, std::span<const Variables> runs);

}  // namespace sharklab::stress
