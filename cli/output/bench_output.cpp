#include "cli/output/bench_output.hpp"

#include <fmt/format.h>

#include "bench/report/contents.hpp"
#include "cli/output/table.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::cli {
namespace {

std::string render(const bench::ReportTable& source) {
  std::vector<Table::Column> columns;
  columns.reserve(source.columns.size());
  for (const std::string& title : source.columns) {
    columns.push_back({title, columns.size() < source.text_columns ? Align::kLeft : Align::kRight});
  }
  Table table(std::move(columns));
  for (const std::vector<std::string>& row : source.rows) {
    std::vector<Table::Cell> cells;
    cells.reserve(row.size());
    for (const std::string& text : row) {
      const bool is_noisy = cells.size() >= source.text_columns && text.starts_with('~');
      cells.push_back({text, is_noisy ? Style::kWarning : Style::kPlain});
    }
    table.addRow(std::move(cells));
  }
  return table.render();
}

}  // namespace

bench::Progress progressOn(ProgressLine& line) {
  return [&line](double done, std::string_view activity) {
    line.show(fmt::format("{:3.0f}%  {}", 100 * done, activity));
  };
}

void printReport(const bench::Report& report) {
  for (const bench::Section& section : report.sections) {
    if (section.on_request) {
      continue;
    }
    fmt::print("{}\n", styled(Style::kBold, section.title));
    if (const bench::ReportTable& table = section.brief ? *section.brief : section.table;
        !table.rows.empty()) {
      fmt::print("{}", render(table));
    }
    for (const std::string& note : section.notes) {
      fmt::print("{}\n", printable(note));
    }
    fmt::print("\n");
  }
  fmt::print("{}\n", styled(Style::kDim, tr(bench::kHowToReadFigures)));
  if (!report.conclusion.empty()) {
    fmt::print("{}\n", styled(Style::kBold, report.conclusion));
  }
}

}  // namespace sharklab::cli
