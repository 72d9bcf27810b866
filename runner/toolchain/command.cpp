#include "runner/toolchain/command.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "support/text.hpp"

namespace sharklab::runner {
namespace {

constexpr auto kOptionsWithPath = std::to_array<std::string_view>(
    {"-I", "-L", "-isystem", "-iquote", "-idirafter", "-include", "-cp", "-classpath", "-sourcepath", "@"});

struct Overruling {
  std::string_view usual;  ///< As it stands in the table of languages.
  std::string_view flag;   ///< How one of the user's starts.
};

// Untranslated: options of compilers.
constexpr auto kOverrulings = std::to_array<Overruling>({{" --edition 2021 ", "--edition"},
                                                         {" -O ", "-O"},
                                                         {" -O ", "opt-level"},
                                                         {" -O ", "-Copt-level"},
                                                         {" -static ", "-fsanitize="}});

/// Where a path would start in `flag`; npos if it can hold none.
std::size_t startOfPath(std::string_view flag, std::string_view previous) {
  for (const std::string_view option : kOptionsWithPath) {
    if (flag.starts_with(option) || previous == option) {
      return previous == option ? 0 : option.size();
    }
  }
  const bool is_file_name = !flag.starts_with('-') && flag.find_first_of("./") != std::string_view::npos;
  return is_file_name ? 0 : std::string_view::npos;
}

}  // namespace

Words expand(std::string_view command, const Values& values, const Words& flags) {
  Words words;
  for (const std::string_view pattern : splitWords(command)) {
    if (pattern == "{flags}") {
      words.insert(words.end(), flags.begin(), flags.end());
      continue;
    }
    std::string word;
    std::string_view rest = pattern;
    for (auto open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
      const auto close = rest.find('}');
      word += rest.substr(0, open);
      word += values.at(std::string(rest.substr(open + 1, close - open - 1)));
      rest.remove_prefix(close + 1);
    }
    words.push_back(word + std::string(rest));
  }
  return words;
}

std::string withoutOverruled(std::string_view command, const Words& flags) {
  std::string kept(command);
  for (const Overruling& rule : kOverrulings) {
    if (std::ranges::any_of(flags, [&](const std::string& flag) { return flag.starts_with(rule.flag); })) {
      kept = replaceAll(kept, rule.usual, " ");
    }
  }
  return kept;
}

Flags resolveFlags(const Words& flags) {
  Flags resolved;
  std::string_view previous;
  for (const std::string& flag : flags) {
    const std::size_t start = std::min(startOfPath(flag, previous), flag.size());
    std::error_code ignored;
    const bool is_path = std::filesystem::exists(flag.substr(start), ignored);
    resolved.words.push_back(
        is_path ? flag.substr(0, start) + std::filesystem::absolute(flag.substr(start)).string() : flag);
    resolved.name_files = resolved.name_files || is_path || flag.starts_with("-l") || contains(flag, "/");
    previous = flag;
  }
  return resolved;
}

}  // namespace sharklab::runner
