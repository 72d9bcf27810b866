#include "bench/timing/build_flags.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "runner/toolchain/command.hpp"
#include "support/text.hpp"

namespace sharklab::bench {
namespace {

/// Each is followed by where a file is or goes.
constexpr auto kOptionsForFiles =
    std::to_array<std::string_view>({"-o", "-d", "-cp", "-jar", "-MF", "--emit"});

/// `command` is from the table of languages, and starts with the tool.
std::string optionsIn(std::string_view command, std::string_view tool,
                      const std::vector<std::string>& flags) {
  std::vector<std::string_view> kept{tool};
  bool names_file = false;
  for (const std::string_view word : splitWords(command)) {
    const bool is_file = names_file || (!word.starts_with('-') && contains(word, "."));
    names_file = std::ranges::count(kOptionsForFiles, word) > 0;
    if (word == "{flags}") {
      kept.insert(kept.end(), flags.begin(), flags.end());
    } else if (!is_file && !names_file && !contains(word, "{") && word != "-MD") {
      kept.push_back(word);
    }
  }
  return fmt::format("{}", fmt::join(kept, " "));
}

}  // namespace

std::string flagsOf(const runner::Language& language, runner::ProgramOptions options,
                    const std::string& dialect_option) {
  if (!dialect_option.empty()) {
    options.flags.insert(options.flags.begin(), dialect_option);
  }
  std::vector<std::string> commands;
  const auto add = [&](std::string_view command, const runner::Tool& tool, std::string_view chosen) {
    if (!tool.program.empty()) {
      commands.push_back(optionsIn(command, chosen.empty() ? tool.program : chosen, options.flags));
    }
  };
  add(runner::withoutOverruled(language.build, options.flags), language.compiler, options.compiler);
  add(language.run, language.interpreter, options.interpreter);
  return fmt::format("{}", fmt::join(commands, "; "));
}

}  // namespace sharklab::bench
