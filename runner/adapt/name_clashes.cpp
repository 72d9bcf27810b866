// Visual C++'s headers declare fewer names than GCC's, so its users have globals such as `time` and `index`.
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "runner/adapt/adapt.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"

namespace sharklab::runner {
namespace {

constexpr std::string_view kSymptomsOfClash =
    // Untranslated: gcc prints these.
    "redeclared as different kind of\nis ambiguous\nconflicting types for\nconflicting declaration\n"
    "ambiguating new declaration\nconflicts with a previous declaration";

/// Such as `time`, from "error: ‘int time [10]’ redeclared".
std::string nameQuotedIn(std::string_view error) {
  constexpr std::string_view kOpening = "‘";
  const std::size_t opening = error.find(kOpening);
  if (opening == std::string_view::npos) {
    return {};
  }
  const std::size_t begin = opening + kOpening.size();
  const Source declaration(std::string(error.substr(begin, error.find("’") - begin)), Syntax::kC);
  std::string_view name;
  int depth = 0;
  for (const ByteRange token : declaration.tokens()) {
    const std::string_view word = declaration.text(token);
    if (depth == 0 && (word == "(" || word == "[")) {
      break;
    }
    depth += word == "<" ? 1 : (word == ">" ? -1 : 0);
    name = word;
  }
  return std::string(name);
}

/// Those whose other declaration, which the compiler shows in a note, is in a header of the system.
std::set<std::string> clashingNames(std::string_view errors) {
  std::set<std::string> names;
  std::string latest;
  for (const std::string_view line : splitLines(errors)) {
    if (contains(line, ": error: ")) {
      const bool is_clash = std::ranges::any_of(
          splitLines(kSymptomsOfClash), [&](std::string_view words) { return contains(line, words); });
      latest = is_clash && line.starts_with(kCopyStem) ? nameQuotedIn(line) : "";
    } else if (!latest.empty() && line.starts_with('/') && contains(line, ": note: ")) {
      names.insert(latest);
    }
  }
  return names;
}

/// As in `std::min`, `cells.count(x)` and `#include <time.h>`.
bool isOfLibrary(const Source& source, std::size_t index) {
  const std::string_view before = source.token(index - 1);
  const std::string_view owner = source.token(index - 3);
  const bool is_member = before == "." || (before == ">" && source.token(index - 2) == "-");
  return (is_member && source.token(index + 1) == "(") ||
         (before == ":" && source.token(index - 2) == ":" && (owner == "std" || owner == ">")) ||
         (before == "<" && source.token(index - 2) == "include");
}

}  // namespace

bool renameClashes(Source& source, std::string_view errors, Notes& notes) {
  const std::set<std::string> names = clashingNames(errors);
  std::string suffix = "_";
  while (std::ranges::any_of(
      names, [&](const std::string& name) { return contains(source.code(), name + suffix); })) {
    suffix += '_';
  }
  std::vector<Source::Edit> edits;
  for (std::size_t index = 0; index < source.tokens().size(); ++index) {
    if (const std::string word(source.token(index)); names.contains(word) && !isOfLibrary(source, index)) {
      edits.push_back({source.tokens()[index], word + suffix});
    }
  }
  if (edits.empty()) {
    return false;
  }
  source.apply(edits);
  notes.push_back(
      Note("GCC's library also declares {}, so a copy was built with \"{}\" after each such name.",
           fmt::to_string(fmt::join(names, ", ")), suffix)
          .advising(Note("Rename yours before submitting to a judge that uses GCC.")));
  return true;
}

}  // namespace sharklab::runner
