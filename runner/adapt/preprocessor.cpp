#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "runner/adapt/adapt.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"

namespace sharklab::runner {
namespace {

/// The words of a directive, without its '#'.
std::vector<std::string_view> directiveIn(const Source& source, ByteRange line) {
  const std::string_view code =
      trimmed(std::string_view(source.code()).substr(line.begin, line.end - line.begin));
  return code.starts_with('#') ? splitWords(code.substr(1)) : std::vector<std::string_view>();
}

/// `#if 0`, or `#ifdef` of a name that neither the judge nor the file defines.
bool isNeverTrue(const Source& source, ByteRange line) {
  const std::vector<std::string_view> words = directiveIn(source, line);
  if (words.size() != 2 || words[0] != "ifdef") {
    return words.size() == 2 && words[0] == "if" && (words[1] == "0" || words[1] == "false");
  }
  return words[1] != "ONLINE_JUDGE" && words[1] != "BOJ" && !words[1].starts_with("__") &&
         !contains(source.code(), fmt::format("define {}", words[1]));
}

/// The #if, #ifdef and #ifndef lines that enclose an offset, outermost first. In an #else part, that line.
std::vector<ByteRange> conditionsAround(const Source& source, std::size_t offset) {
  std::vector<ByteRange> open;
  for (std::size_t begin = 0; begin < offset;) {
    const ByteRange line{begin, std::min(source.code().find('\n', begin), source.code().size())};
    const std::vector<std::string_view> words = directiveIn(source, line);
    const std::string_view name = words.empty() ? "" : words.front();
    if ((name == "endif" || name.starts_with("el")) && !open.empty()) {
      open.pop_back();
    }
    if (name.starts_with("if") || name.starts_with("el")) {
      open.push_back(line);
    }
    begin = line.end + 1;
  }
  return open;
}

}  // namespace

/// People who keep all their solutions in one project switch the others off with `#if 0`.
void enableDisabledMain(Source& source, Notes& notes) {
  std::optional<ByteRange> switched_off;
  for (std::size_t index = 0; index < source.tokens().size(); ++index) {
    if (source.token(index) != "main" || source.token(index + 1) != "(") {
      continue;
    }
    const std::vector<ByteRange> conditions = conditionsAround(source, source.tokens()[index].begin);
    const auto never =
        std::ranges::find_if(conditions, [&](ByteRange line) { return isNeverTrue(source, line); });
    if (never == conditions.end()) {
      return;
    }
    switched_off = *never;
  }
  if (switched_off) {
    const std::vector<std::string_view> words = directiveIn(source, *switched_off);
    notes.push_back(Note("The program is inside the #{} {} on line {}, which was read as #if 1.", words[0],
                         words[1], source.lineOf(switched_off->begin))
                        .advising(Note("Change it before submitting.")));
    source.apply(
        {{{switched_off->begin, source.code().find_last_not_of(kBlanks, switched_off->end) + 1}, "#if 1"}});
  }
}

}  // namespace sharklab::runner
