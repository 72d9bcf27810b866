// Draws grids side by side as lines of text. Of a grid that is too large, it draws the parts that matter.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "naive/frame.hpp"

namespace sharklab::stress {

struct TextStyle {
  int width = 100;
  int most_rows = 20;
  /// Colours one tile, which `differs` if the other run has something else there. May be empty.
  std::function<std::string(std::string_view text, Mark mark, bool differs)> paint;
  /// Numbers the rows and columns from this. Without it, only a grid that is cut is numbered, from 1.
  std::optional<int> first_index;
};

struct Panel {
  std::string title;
  const Frame* frame = nullptr;
  const Frame* other = nullptr;  ///< What it is compared with, if anything.
};

/// All panels show the same rows and columns: those round the focus of each, and round a difference. The
/// frames must be of one size.
void appendPanels(std::vector<std::string>& lines, const std::vector<Panel>& panels, const TextStyle& style);

}  // namespace sharklab::stress
