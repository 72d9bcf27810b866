#include "problems/typed_input.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "format/read.hpp"
#include "support/messages.hpp"

namespace sharklab {
namespace {

void appendRows(std::string& text, std::span<const int> numbers, int columns) {
  for (; !numbers.empty(); numbers = numbers.subspan(columns)) {
    appendLine(text, numbers.first(columns));
  }
}

}  // namespace

format::Format formatOf(const ProblemInfo& problem) {
  return format::parse(problem.format, tr("the format of {}", problem.id));
}

Fields::Fields(const format::Format& parsed, std::string_view bytes) : values_(format::read(parsed, bytes)) {}

int Fields::one(std::string_view name) const {
  return static_cast<int>(values_[values_.format().fieldNamed(name)].at(0));
}

std::vector<int> Fields::all(std::string_view name) const {
  const std::vector<format::Value>& column = values_[values_.format().fieldNamed(name)];
  return {column.begin(), column.end()};
}

Board<> Fields::board(std::string_view name, int columns) const {
  std::vector<int> numbers = all(name);
  const int rows = static_cast<int>(numbers.size()) / columns;
  return {rows, columns, std::move(numbers)};
}

std::vector<Cell> Fields::cells(std::string_view row, std::string_view column, int first) const {
  const std::vector<int> rows = all(row);
  std::vector<Cell> found(rows.size());
  std::ranges::transform(rows, all(column), found.begin(), [first](int down, int across) {
    return Cell{down - first, across - first};
  });
  return found;
}

void appendLine(std::string& text, std::initializer_list<int> numbers) {
  appendLine(text, std::span(numbers));
}

void appendLine(std::string& text, std::span<const int> numbers) {
  for (const int number : numbers) {
    std::array<char, 12> digits{};
    text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr - digits.data());
    text += ' ';
  }
  text.back() = '\n';
}

void appendGrid(std::string& text, const Board<>& board) {
  appendRows(text, board.cells, board.columns);
}

std::string inOneLine(std::span<const int> cells, int columns) {
  std::string rows;
  appendRows(rows, cells, columns);
  rows.pop_back();
  std::ranges::replace(rows, '\n', '/');
  return rows;
}

}  // namespace sharklab
