#include "stress/follow/view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <set>

namespace sharklab::stress {
namespace {

using runner::Moment;
using runner::Place;
using Shape = Followed::Shape;

const std::string kRunning = "*";
/// A higher index is no field of a record, so it must be one that runs.
constexpr int kHighestFixedIndex = 7;
constexpr std::size_t kMostRecordFields = 7;

bool isFixable(const std::string& step) {
  const int index = indexIn(step).value_or(0);
  return index >= 0 && index <= kHighestFixedIndex;
}

std::ptrdiff_t dimensionsOf(const Selector& selector) {
  return std::ranges::count(selector.path, kRunning);
}

const Place* placeIn(const Variables::Table& table, std::pair<int, int> indices) {
  const auto found = table.find(indices);
  return found == table.end() ? nullptr : found->second;
}

std::int64_t valueIn(const Variables::Table& table, std::pair<int, int> indices, Moment moment) {
  const Place* place = placeIn(table, indices);
  return place == nullptr ? 0 : place->valueAt(moment);
}

std::vector<Selector> commonSelectors(std::span<const Variables> runs) {
  std::map<Selector, std::size_t> counts;
  for (const Variables& variables : runs) {
    for (const auto& [selector, table] : variables.tables()) {
      ++counts[selector];
    }
  }
  std::vector<Selector> common;
  for (const auto& [selector, count] : counts) {
    if (4 * count >= runs.size()) {
      common.push_back(selector);
    }
  }
  return common;
}

bool everHolds(const Variables::Table& table, std::int64_t value) {
  return std::ranges::any_of(table, [&](const auto& entry) {
    return std::ranges::count(entry.second->changes, value, &runner::ValueChange::value) > 0;
  });
}

/// Whether such a place ever holds a word, a list or an object, whose own number reads 0.
bool hasParts(const Variables& variables, const Selector& selector) {
  const auto next = variables.tables().upper_bound(selector);
  return next != variables.tables().end() && next->first.scope == selector.scope &&
         next->first.variable == selector.variable &&
         std::ranges::mismatch(selector.path, next->first.path).in1 == selector.path.end();
}

/// Such as the mass of each cell's third fireball, which is no state of any problem.
bool picksLaterRecord(const Selector& selector) {
  return dimensionsOf(selector) > 0 && selector.path.back().starts_with('.') &&
         std::ranges::any_of(selector.path, [](const std::string& step) { return indexIn(step) > 0; });
}

void addRecordViews(const std::vector<Selector>& fields, std::vector<View>& views) {
  for (const Selector& row : fields) {
    for (const Selector& column : fields) {
      for (const Selector& values : fields) {
        if (row != column && values != row && values != column) {
          views.push_back({values, 0, 0, {{row, column}}});
          views.push_back({values, 1, 0, {{row, column}}});
        }
      }
    }
  }
}

void addViewsOfRecords(const std::vector<Selector>& selectors, std::vector<View>& views) {
  std::map<Selector, std::vector<Selector>> lists;
  for (const Selector& field : selectors) {
    const std::vector<std::string>& path = field.path;
    if (dimensionsOf(field) == 1 && path.size() >= 2 && path[path.size() - 2] == kRunning &&
        path.back() != "#" && std::none_of(path.begin(), path.end() - 2, indexIn)) {
      lists[{field.scope, field.variable, {path.begin(), path.end() - 1}}].push_back(field);
    }
  }
  for (const auto& [list, fields] : lists) {
    if (fields.size() <= kMostRecordFields) {
      addRecordViews(fields, views);
    }
  }
}

}  // namespace

std::optional<int> indexIn(const std::string& step) {
  int index = 0;
  return std::from_chars(step.data(), step.data() + step.size(), index).ec == std::errc()
             ? std::optional(index)
             : std::nullopt;
}

Variables::Variables(const runner::Recording& recording) {
  for (const Place& place : recording.places) {
    if (!place.path.empty() && place.path.back() == "?") {
      continue;
    }
    const auto add = [&](std::size_t first, std::size_t count, std::pair<int, int> indices) {
      Selector selector{place.scope, place.variable, place.path};
      std::fill_n(selector.path.begin() + static_cast<std::ptrdiff_t>(first), count, kRunning);
      if (std::ranges::all_of(selector.path, isFixable)) {
        tables_[std::move(selector)][indices] = &place;
      }
    };
    if (place.path.size() <= 2) {
      add(0, 0, {0, 0});
    }
    for (std::size_t step = 0; step < place.path.size(); ++step) {
      if (const std::optional<int> index = indexIn(place.path[step])) {
        add(step, 1, {0, *index});
        if (const std::optional<int> row = step > 0 ? indexIn(place.path[step - 1]) : std::nullopt) {
          add(step - 1, 2, {*row, *index});
        }
      }
    }
  }
}

const Variables::Table& Variables::operator[](const Selector& selector) const {
  static const Table none;
  const auto found = tables_.find(selector);
  return found == tables_.end() ? none : found->second;
}

std::pair<int, int> View::indicesOf(Cell cell) const {
  return {dimensionsOf(values) == 2 ? cell.row + first_index : 0, cell.column + first_index};
}

Cell View::cellOf(const Variables::Table& rows, const Variables::Table& columns, int record,
                  Moment moment) const {
  return {static_cast<int>(valueIn(rows, {0, record}, moment) - first_index),
          static_cast<int>(valueIn(columns, {0, record}, moment) - first_index)};
}

bool View::isRecordedIn(const Variables& variables) const {
  const auto is_recorded = [&](const Selector& field) {
    return !everHolds(variables[field], kUnrecorded) && !hasParts(variables, field);
  };
  return is_recorded(values) && (!placing || (is_recorded(placing->row) && is_recorded(placing->column)));
}

std::vector<std::int64_t> View::read(const Variables& variables, Moment moment, int rows, int columns) const {
  std::vector<std::int64_t> held(rows * columns);
  const Variables::Table& table = variables[values];
  const Variables::Table& row_fields = placing ? variables[placing->row] : table;
  const Variables::Table& column_fields = placing ? variables[placing->column] : table;
  const auto [first_row, first_column] = indicesOf({0, 0});
  for (const auto& [indices, place] : table) {
    const Cell cell = placing ? cellOf(row_fields, column_fields, indices.second, moment)
                              : Cell{indices.first - first_row, indices.second - first_column};
    if (cell.row >= 0 && cell.row < rows && cell.column >= 0 && cell.column < columns) {
      std::int64_t& sum = held[cell.row * columns + cell.column];
      sum = static_cast<std::int64_t>(sum + static_cast<std::uint64_t>(place->valueAt(moment)));
    }
  }
  return held;
}

std::vector<runner::ValueChange> View::changesOf(const Variables& variables, Moment until, Cell cell) const {
  std::vector<runner::ValueChange> changes;
  if (placing) {
    changes = changesOfSum(variables, cell);
  } else if (const Place* place = placeIn(variables[values], indicesOf(cell))) {
    changes = place->changes;
  }
  std::erase_if(changes, [&](const runner::ValueChange& change) { return change.moment > until; });
  return changes;
}

std::vector<runner::ValueChange> View::changesOfSum(const Variables& variables, Cell cell) const {
  std::map<Moment, std::uint64_t> increases;
  for (const auto& [indices, place] : variables[values]) {
    std::set<Moment> moments;
    for (const Selector* field : {&values, &placing->row, &placing->column}) {
      if (const Place* changing = placeIn(variables[*field], indices)) {
        std::ranges::transform(changing->changes, std::inserter(moments, moments.end()),
                               &runner::ValueChange::moment);
      }
    }
    std::uint64_t before = 0;
    for (const Moment moment : moments) {
      const bool is_here =
          cellOf(variables[placing->row], variables[placing->column], indices.second, moment) == cell;
      const std::uint64_t share = is_here ? place->valueAt(moment) : 0;
      increases[moment] += share - std::exchange(before, share);
    }
  }
  std::vector<runner::ValueChange> changes;
  std::uint64_t sum = 0;
  for (const auto& [moment, increase] : increases) {
    sum += increase;
    if (increase != 0) {
      changes.push_back({moment, static_cast<std::int64_t>(sum)});
    }
  }
  return changes;
}

Selector View::placeOf(Cell cell) const {
  const auto [row, column] = indicesOf(cell);
  Selector place = values;
  bool is_row = dimensionsOf(values) == 2;
  for (std::string& step : place.path) {
    if (step == kRunning) {
      step = std::to_string(std::exchange(is_row, false) ? row : column);
    }
  }
  return place;
}

std::string View::spelled(const std::string& row, const std::string& column) const {
  std::string text = values.variable;
  bool is_row = dimensionsOf(values) == 2;
  for (const std::string& step : values.path) {
    if (step == "#") {
      text = fmt::format("size({})", text);
    } else if (step.starts_with('.')) {
      text += step;
    } else {
      const std::string running =
          placing ? "i" : (step == kRunning && std::exchange(is_row, false) ? row : column);
      text += fmt::format("[{}]", step == kRunning ? running : step);
    }
  }
  return text;
}

std::vector<View> viewsOf(Shape shape, std::span<const Variables> runs) {
  const std::vector<Selector> selectors = commonSelectors(runs);
  const int dimensions = shape == Shape::kBoard ? 2 : (shape == Shape::kList ? 1 : 0);
  std::vector<View> views;
  for (const Selector& selector : selectors) {
    if (dimensionsOf(selector) != dimensions || picksLaterRecord(selector)) {
      continue;
    }
    views.push_back({selector});
    if (dimensions > 0) {
      views.push_back({selector, 1});
      if (std::ranges::any_of(runs, [&](const Variables& run) { return everHolds(run[selector], '0'); })) {
        views.push_back({selector, 0, '0'});
      }
    } else if (shape == Shape::kCoordinate) {
      views.push_back({selector, 0, 1});
    }
  }
  if (shape == Shape::kBoard) {
    addViewsOfRecords(selectors, views);
  }
  return views;
}

}  // namespace sharklab::stress
