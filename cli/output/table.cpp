#include "cli/output/table.hpp"

#include <algorithm>

#include "support/text.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::cli {

Table::Table(std::vector<Column> columns) : columns_(std::move(columns)) {
  std::vector<Cell> titles(columns_.size());
  std::ranges::transform(columns_, titles.begin(), [](const Column& column) {
    return Cell{column.title, Style::kBold};
  });
  addRow(std::move(titles));
}

void Table::addRow(std::vector<Cell> cells) {
  for (Cell& cell : cells) {
    cell.text = replaceAll(replaceAll(composed(printable(cell.text)), "\n", " "), "\t", " ");
  }
  rows_.push_back(std::move(cells));
}

std::string Table::render() const {
  std::vector<std::size_t> widths(columns_.size());
  for (const std::vector<Cell>& row : rows_) {
    for (std::size_t column = 0; column < widths.size(); ++column) {
      widths[column] = std::max(widths[column], displayWidth(row.at(column).text));
    }
  }
  std::string text;
  for (const std::vector<Cell>& row : rows_) {
    for (std::size_t column = 0; column < widths.size(); ++column) {
      const std::string padding(widths[column] - displayWidth(row[column].text), ' ');
      const std::string cell = row[column].text.empty() ? "" : styled(row[column].style, row[column].text);
      text += columns_[column].align == Align::kRight ? padding + cell : cell + padding;
      text += "  ";
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

}  // namespace sharklab::cli
