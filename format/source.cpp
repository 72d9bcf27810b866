#include "format/source.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/messages.hpp"
#include "support/text.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::format {

void FormatSource::fail(Position at, std::string_view message) const {
  constexpr std::size_t kShownBytes = 200;
  std::string line = at.line <= std::ssize(lines) ? lines[at.line - 1] : "";
  std::ranges::replace(line, '\t', ' ');
  const auto begins_character = [](char byte) { return (byte & 0xC0) != 0x80; };
  const std::string before = line.substr(0, at.offset);
  const auto column = 1 + std::ranges::count_if(before, begins_character);
  std::string shown = tr("{}, line {}, column {}: {}", printable(name), at.line, column, message);
  if (!line.empty() && line.size() <= kShownBytes) {
    shown += fmt::format("\n  {}\n  {:>{}}", printable(line), '^', 1 + displayWidth(printable(before)));
  }
  throw FormatError(shown);
}

}  // namespace sharklab::format
