#include "stress/replay/text_grid.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "stress/replay/replay.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::stress {
namespace {

constexpr int kIndent = 2;
constexpr int kBetweenPanels = 4;
/// Among the rows or columns that are drawn, it stands for several that are not.
constexpr int kLeftOut = -1;

/// Labels line up where their leading number ends. These are the widths before and after that point.
struct Widths {
  int head = 1;
  int tail = 1;

  [[nodiscard]] int withBlank() const { return head + tail + 1; }
};

struct GridLayout {
  std::vector<int> rows;
  std::vector<int> columns;
  Widths widths;
  bool is_cut = false;
  int first_index = 1;
  bool numbers_columns = false;
  int margin = 0;  ///< The room for the rows' numbers, if they have any.

  [[nodiscard]] int width() const { return margin + static_cast<int>(columns.size()) * widths.withBlank(); }
};

bool differsAt(const Panel& panel, Cell cell) {
  return panel.other != nullptr && (*panel.frame)[cell].label != (*panel.other)[cell].label;
}

/// Brackets mark a cell that differs, since the terminal may have no colours.
std::string labelAt(const Panel& panel, Cell cell) {
  const std::string& label = (*panel.frame)[cell].label;
  const std::string shown = label.empty() ? "." : label;
  return differsAt(panel, cell) ? '[' + shown + ']' : shown;
}

/// In a label that starts with no number, the first character stands where a last digit would.
std::pair<std::string_view, std::string_view> headAndTail(std::string_view label) {
  std::string_view rest = label.substr(label.starts_with('[') ? 1 : 0);
  takeCharacter(rest);
  const std::size_t head =
      std::clamp(label.find_first_not_of("[-0123456789"), label.size() - rest.size(), label.size());
  return {label.substr(0, head), label.substr(head)};
}

std::string linedUp(std::string_view label, Widths widths) {
  const auto [head, tail] = headAndTail(label);
  return fmt::format("{:>{}}{:<{}}", head, widths.head, tail, widths.tail);
}

Widths widthsOf(const std::vector<Panel>& panels) {
  Widths widths;
  for (const Panel& panel : panels) {
    for (const Cell cell : EveryCell(panel.frame->rows, panel.frame->columns)) {
      const std::string label = labelAt(panel, cell);
      const auto [head, tail] = headAndTail(label);
      widths.head = std::max(widths.head, static_cast<int>(displayWidth(head)));
      widths.tail = std::max(widths.tail, static_cast<int>(displayWidth(tail)));
    }
  }
  return widths;
}

/// Each panel's focus, from the last panel to the first. A difference comes before them, if none is one.
std::vector<Cell> cellsToShow(const std::vector<Panel>& panels) {
  std::vector<Cell> cells;
  cells.reserve(panels.size() + 1);
  for (const Panel& panel : panels) {
    cells.insert(cells.begin(), cellThatMatters(*panel.frame));
  }
  const Panel& last = panels.back();
  if (std::ranges::none_of(cells, [&](Cell cell) { return differsAt(last, cell); })) {
    for (const Cell cell : EveryCell(last.frame->rows, last.frame->columns)) {
      if (differsAt(last, cell)) {
        cells.insert(cells.begin(), cell);
        break;
      }
    }
  }
  return cells;
}

std::vector<int> withGapsMarked(std::vector<int> lines) {
  std::ranges::sort(lines);
  std::vector<int> marked;
  for (const int line : lines) {
    if (!marked.empty() && line > marked.back() + 1) {
      marked.push_back(line == marked.back() + 2 ? line - 1 : kLeftOut);
    }
    marked.push_back(line);
  }
  return marked;
}

/// At most `most` of `count` rows or columns. They spread out from each of the cells in turn.
std::vector<int> linesRound(const std::vector<Cell>& cells, int Cell::*axis, int count, int most) {
  std::vector<int> taken;
  for (int distance = 0; distance < count; ++distance) {
    for (const Cell cell : cells) {
      for (const int line : {cell.*axis - distance, cell.*axis + distance}) {
        if (line < 0 || line >= count || std::ranges::count(taken, line) > 0) {
          continue;
        }
        taken.push_back(line);
        if (std::ssize(withGapsMarked(taken)) > most) {
          taken.pop_back();
          return withGapsMarked(taken);
        }
      }
    }
  }
  return withGapsMarked(taken);
}

GridLayout layoutOf(const std::vector<Panel>& panels, const TextStyle& style) {
  const Frame& whole = *panels.front().frame;
  const auto count = static_cast<int>(panels.size());
  const int room = (style.width - kIndent - (count - 1) * kBetweenPanels) / count;
  GridLayout layout{.widths = widthsOf(panels), .first_index = style.first_index.value_or(1)};
  if (style.first_index || whole.rows > style.most_rows || whole.columns * layout.widths.withBlank() > room) {
    const auto digits_of_last = [&](int lines) {
      return static_cast<int>(std::to_string(layout.first_index + lines - 1).size());
    };
    layout.numbers_columns = true;
    layout.widths.head = std::max(layout.widths.head, digits_of_last(whole.columns));
    layout.margin = whole.rows > 1 ? digits_of_last(whole.rows) + 3 : 0;
  }
  const std::vector<Cell> cells = cellsToShow(panels);
  const int most_columns = std::max(1, (room - layout.margin) / layout.widths.withBlank());
  layout.rows = linesRound(cells, &Cell::row, whole.rows, style.most_rows);
  layout.columns = linesRound(cells, &Cell::column, whole.columns, most_columns);
  layout.is_cut = whole.rows > style.most_rows || whole.columns > most_columns;
  return layout;
}

std::string columnNumbers(const GridLayout& layout) {
  std::string text(layout.margin, ' ');
  for (const int column : layout.columns) {
    text += linedUp(column == kLeftOut ? ":" : std::to_string(layout.first_index + column), layout.widths);
    text += ' ';
  }
  return text;
}

std::string rowText(const Panel& panel, int row, const GridLayout& layout, const TextStyle& style) {
  if (row == kLeftOut) {
    return fmt::format("{:<{}}", fmt::format("{:>{}}", ":", layout.margin - 3), layout.width());
  }
  std::string text =
      layout.margin > 0 ? fmt::format("{:>{}} | ", layout.first_index + row, layout.margin - 3) : "";
  for (const int column : layout.columns) {
    if (column == kLeftOut) {
      text += linedUp(":", layout.widths) + ' ';
      continue;
    }
    const Cell cell{row, column};
    const std::string label = linedUp(labelAt(panel, cell), layout.widths);
    text +=
        (style.paint ? style.paint(label, (*panel.frame)[cell].mark, differsAt(panel, cell)) : label) + ' ';
  }
  return text;
}

}  // namespace

void appendPanels(std::vector<std::string>& lines, const std::vector<Panel>& panels, const TextStyle& style) {
  const GridLayout layout = layoutOf(panels, style);
  const auto append_line = [&](const std::function<std::string(const Panel&)>& text_of, bool is_title) {
    std::string line(kIndent, ' ');
    for (const Panel& panel : panels) {
      const auto title_width = static_cast<int>(displayWidth(panel.title));
      const int blanks = std::max(layout.width(), title_width) - (is_title ? title_width : layout.width());
      line += text_of(panel) + std::string(blanks + kBetweenPanels, ' ');
    }
    lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
  };
  if (!panels.front().title.empty()) {
    append_line(&Panel::title, true);
  }
  if (layout.numbers_columns) {
    append_line([&](const Panel&) { return columnNumbers(layout); }, false);
  }
  for (const int row : layout.rows) {
    append_line([&](const Panel& panel) { return rowText(panel, row, layout, style); }, false);
  }
  if (const Frame& whole = *panels.front().frame; layout.is_cut) {
    lines.push_back("  " + tr("(only a part of the {}×{} cells)", whole.rows, whole.columns));
  }
}

}  // namespace sharklab::stress
