#include "runner/trace/python_dumps.hpp"

#include <fmt/format.h>

#include <utility>

#include "runner/adapt/adapt.hpp"
#include "support/text.hpp"

namespace sharklab::runner {

std::string withDumpsAsRecords(std::string_view text) {
  // Untranslated: it is Python's own text.
  const std::string before_number = fmt::format("/{}.py\", line ", kCopyStem);
  std::string records;
  std::string stack;
  const auto end_dump = [&] { records += stack.empty() ? "" : "s" + std::exchange(stack, {}) + "\n"; };
  for (const std::string_view line : splitLines(text.substr(0, text.rfind('\n') + 1))) {
    if (const std::size_t at = line.find(before_number); at != std::string_view::npos) {
      const std::string_view rest = line.substr(at + before_number.size());
      const std::string_view number = rest.substr(0, rest.find_first_not_of("0123456789"));
      stack += number.empty() ? "" : " " + std::string(number);
    } else if (!line.starts_with(' ')) {
      end_dump();
      records += line == "x" ? "x\n" : "";
    }
  }
  end_dump();
  return records;
}

}  // namespace sharklab::runner
