#include <fmt/format.h>

#include <algorithm>
#include <cstdint>

#include "bench/report/report.hpp"
#include "embedded/chartLibrary.hpp"
#include "embedded/reportHtml.hpp"
#include "embedded/reportMarkdown.hpp"
#include "embedded/reportScript.hpp"
#include "support/page.hpp"

namespace sharklab::bench {
namespace {

using kainjow::mustache::data;
using kainjow::mustache::mustache;
using kainjow::mustache::object;

template <class Items, class Convert>
data listOf(const Items& items, Convert convert) {
  data list(data::type::list);
  for (const auto& item : items) {
    list.push_back(convert(item));
  }
  return list;
}

data listOf(const std::vector<std::string>& texts) {
  return listOf(texts, [](const std::string& text) { return data(text); });
}

data cellsOf(const std::vector<std::string>& row, const ReportTable& table) {
  std::size_t column = 0;
  return listOf(row, [&](const std::string& text) {
    const bool is_minor = std::ranges::count(table.minor_columns, column) > 0;
    return object{
        {"cell", text}, {"figure", data(column++ >= table.text_columns)}, {"minor", data(is_minor)}};
  });
}

data dataOf(const Series& series) {
  std::string points;
  for (const Point point : series.points) {
    points += fmt::format("{},{:.4g} ", point.x, point.y);
  }
  return object{{"label", series.label}, {"points", points}};
}

data dataOf(const Chart& chart) {
  return object{{"x_label", chart.x_label},
                {"time_label", chart.time_label},
                {"categories", listOf(chart.categories)},
                {"series", listOf(chart.series, [](const Series& series) { return dataOf(series); })}};
}

enum class Shown : std::uint8_t { kOpen, kFolded };

data dataOf(const ReportTable& table, Shown shown) {
  return object{{"folded", data(shown == Shown::kFolded)},
                {"has_minor", data(!table.minor_columns.empty())},
                {"columns", cellsOf(table.columns, table)},
                {"rows", listOf(table.rows, [&](const auto& row) {
                   return object{{"cells", cellsOf(row, table)}};
                 })}};
}

data dataOf(const Section& section) {
  data tables(data::type::list);
  if (section.brief && !section.brief->rows.empty()) {
    tables.push_back(dataOf(*section.brief, Shown::kOpen));
  }
  tables.push_back(dataOf(section.table, section.brief ? Shown::kFolded : Shown::kOpen));
  return object{{"title", section.title},
                {"text", section.text},
                {"on_request", data(section.on_request)},
                {"chart", section.chart ? dataOf(*section.chart) : data(false)},
                {"tables", tables},
                {"notes", listOf(section.notes)}};
}

data dataOf(const Report& report) {
  const auto highlight = [](const Highlight& item) {
    return object{{"figure", item.figure}, {"subject", item.subject}, {"detail", item.detail}};
  };
  const auto fact = [](const auto& item) { return object{{"name", item.first}, {"value", item.second}}; };
  return object{{"title", report.title},
                {"summary", report.summary},
                {"conclusions", listOf(std::vector(report.conclusion.empty() ? 0 : 1, report.conclusion))},
                {"highlights", listOf(report.highlights, highlight)},
                {"sections", listOf(report.sections, [](const Section& section) { return dataOf(section); })},
                {"method", listOf(report.method)},
                {"facts", listOf(report.facts, fact)}};
}

std::string escapeMarkdown(const std::string& text) {
  std::string escaped;
  for (const char byte : text) {
    if (byte == '<' || byte == '>' || byte == '&') {
      // Not every Markdown dialect lets a backslash disarm HTML.
      escaped += kainjow::mustache::html_escape(std::string(1, byte));
    } else if (std::string_view("\\`*_[]|~#$").find(byte) != std::string_view::npos) {
      escaped += {'\\', byte};
    } else {
      escaped += byte == '\n' ? ' ' : byte;
    }
  }
  return escaped;
}

}  // namespace

std::string toMarkdown(const Report& report, const ShortPaths& shorten) {
  mustache page{std::string(embedded::reportMarkdown())};
  page.set_custom_escape([&](const std::string& text) { return escapeMarkdown(shorten(text)); });
  return renderPage(std::move(page), dataOf(report));
}

std::string toHtml(const Report& report, const ShortPaths& shorten) {
  data values = dataOf(report);
  values.set("chart_library", std::string(embedded::chartLibrary()));
  values.set("script", std::string(embedded::reportScript()));
  mustache page{std::string(embedded::reportHtml())};
  page.set_custom_escape(
      [&](const std::string& text) { return kainjow::mustache::html_escape(shorten(text)); });
  return renderPage(std::move(page), values);
}

}  // namespace sharklab::bench
