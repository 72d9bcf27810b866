#include "problems/number_writer.hpp"

#include <array>
#include <charconv>
#include <span>

namespace sharklab {
namespace {

void appendNumbers(std::string& text, std::span<const int> numbers) {
  for (const int number : numbers) {
    std::array<char, 12> digits{};
    text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr - digits.data());
    text += ' ';
  }
  text.back() = '\n';
}

}  // namespace

void appendLine(std::string& text, std::initializer_list<int> numbers) {
  appendNumbers(text, numbers);
}

void appendGrid(std::string& text, const Grid& grid) {
  for (int row = 0; row < grid.side; ++row) {
    appendNumbers(text, std::span(grid.cells).subspan(static_cast<std::size_t>(row) * grid.side, grid.side));
  }
}

}  // namespace sharklab
