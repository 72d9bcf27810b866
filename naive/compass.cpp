#include "naive/compass.hpp"

#include <algorithm>
#include <array>

#include "support/messages.hpp"

namespace sharklab {
namespace {

std::string bySign(int value, const char* negative, const char* positive) {
  return value == 0 ? "" : (value < 0 ? negative : positive);
}

}  // namespace

int quarterOf(Cell step) {
  return static_cast<int>(std::ranges::find(kFourSteps, step) - kFourSteps.begin());
}

std::string headingOf(Cell step) {
  static constexpr std::array kHeadings{
      phrase("up-left"), phrase("up"),        phrase("up-right"), phrase("left"),      "",
      phrase("right"),   phrase("down-left"), phrase("down"),     phrase("down-right")};
  return tr(kHeadings.at(3 * std::clamp(step.row, -1, 1) + std::clamp(step.column, -1, 1) + 4));
}

std::string arrowOf(Cell step) {
  return bySign(step.row, "^", "v") + bySign(step.column, "<", ">");
}

}  // namespace sharklab
