#include "cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <charconv>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <span>

#include "cli/arguments/suggestion.hpp"
#include "cli/manual/help.hpp"
#include "cli/output/terminal.hpp"
#include "runner/process/interrupt.hpp"
#include "support/descriptor.hpp"
#include "support/error.hpp"

namespace sharklab::cli {
namespace {

constexpr double kLargestReal = 1e6;

// CLI11's own conversions take "-1" for a huge unsigned number, and "010" for eight.
template <class Number>
bool parseNumber(const std::string& text, Number& value) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc{} && end == text.data() + text.size();
}

struct Declare {
  CLI::App& app;
  const Argument& argument;

  CLI::Option* operator()(bool* target) const { return app.add_flag(argument.name, *target, argument.help); }

  CLI::Option* operator()(std::string* target) const {
    return withValue([target](const std::string& text) { *target = text; });
  }

  CLI::Option* operator()(std::vector<std::string>* target) const {
    // A repeatable option takes one value each time, and leaves what follows to the positional arguments.
    return app.add_option(argument.name, *target, argument.help)->allow_extra_args(!argument.isOption());
  }

  CLI::Option* operator()(std::optional<std::uint64_t>* target) const {
    return withValue([target, name = argument.name](const std::string& text) {
      if (!parseNumber(text, target->emplace())) {
        throw Error(tr("{} must be a whole number from 0 to {}, not \"{}\"", name, UINT64_MAX, text));
      }
    });
  }

  CLI::Option* operator()(std::optional<double>* target) const {
    return withValue([target, name = argument.name](const std::string& text) {
      double& value = target->emplace();
      const bool valid = parseNumber(text, value) && value > 0 && value <= kLargestReal;
      if (!valid) {
        throw Error(tr("{} must be a number above 0 and up to {:.0f}, not \"{}\"", name, kLargestReal, text));
      }
    });
  }

  CLI::Option* withValue(const std::function<void(const std::string&)>& store) const {
    return app.add_option(
        argument.name,
        [store](const CLI::results_t& values) {
          store(values.front());
          return true;
        },
        argument.help);
  }
};

std::string describeExtra(const std::string& extra, const Command& command) {
  std::vector<std::string> options;
  for (const Argument& argument : allArguments(command)) {
    options.push_back(argument.name);
  }
  const std::string name = extra.substr(0, extra.find('='));
  return extra.starts_with('-') ? tr("unknown option {}.{}", name, suggestion(name, options))
                                : tr("unexpected argument \"{}\".", extra);
}

const Command& findCommand(std::string_view name, const std::vector<Command>& commands) {
  std::vector<std::string> names;
  for (const Command& command : commands) {
    if (command.name == name) {
      return command;
    }
    names.push_back(command.name);
  }
  throw Error(name.starts_with('-') ? tr("the command comes first. See {} --help.", commandName())
                                    : tr("unknown command \"{}\".{} See {} --help.", name,
                                         suggestion(name, names), commandName()));
}

/// --lang may stand anywhere, and is needed before the commands can be described.
void takeLanguage(std::vector<std::string>& words) {
  constexpr std::string_view kJoined = "--lang=";
  setLanguage(languageOfEnvironment());
  for (auto word = words.begin(); word != words.end() && *word != "--";) {
    if (word->starts_with(kJoined)) {
      setLanguage(word->substr(kJoined.size()));
      word = words.erase(word);
    } else if (*word == "--lang") {
      setLanguage(word + 1 == words.end() ? "" : word[1]);
      word = words.erase(word, word + 2);
    } else {
      ++word;
    }
  }
}

/// Last first, as CLI11 wants them. It would take a folder named [week3] for a list.
std::vector<std::string> argumentsForParser(std::span<const std::string> words) {
  std::vector<std::string> arguments;
  for (const std::string& word : words) {
    std::error_code ignored;
    const bool is_bracketed_path = word.starts_with('[') && std::filesystem::exists(word, ignored);
    arguments.insert(arguments.begin(), is_bracketed_path ? "./" + word : word);
  }
  return arguments;
}

/// CLI11's messages are English. Each of these starts with the argument's name.
std::string describeFault(const CLI::ParseError& error) {
  const std::string_view message = error.what();
  const std::string_view name = message.substr(0, message.find_first_of(": "));
  if (dynamic_cast<const CLI::RequiredError*>(&error) != nullptr) {
    return tr("{} is required.", name);
  }
  return dynamic_cast<const CLI::ArgumentMismatch*>(&error) != nullptr
             ? tr("{} must be given once, with one value.", name)
             : tr("an option was given a value, but takes none.");
}

ExitStatus parseAndRun(const Command& command, std::span<const std::string> words) {
  CLI::App app;
  for (const Argument& argument : command.arguments) {
    std::visit(Declare{app, argument}, argument.target)->required(argument.required);
  }
  try {
    app.parse(argumentsForParser(words));
  } catch (const CLI::CallForHelp&) {
    fmt::print("{}", helpText(command));
    return kNothingFound;
  } catch (const CLI::ParseError& error) {
    const std::vector<std::string> extras = app.remaining();
    throw Error(tr("{} See {} {} --help.",
                   extras.empty() ? describeFault(error) : describeExtra(extras.front(), command),
                   commandName(), command.name));
  }
  return command.run();
}

ExitStatus runWords(const std::vector<std::string>& words, const std::vector<Command>& commands) {
  if (words.empty()) {
    fmt::print(stderr, "{}", helpText(commands));
    return kFailed;
  }
  if (words.front() == "help" || words.front() == "--help" || words.front() == "-h") {
    fmt::print("{}", helpText(commands));
    return kNothingFound;
  }
  if (words.front() == "--version") {
    fmt::print("sharklab " SHARKLAB_VERSION "\n");
    return kNothingFound;
  }
  return parseAndRun(findCommand(words.front(), commands), std::span(words).subspan(1));
}

}  // namespace

ExitStatus runCommandLine(int argc, char** argv, std::vector<Command> (*all_commands)()) noexcept {
  std::signal(SIGXFSZ, SIG_IGN);  // A write past `ulimit -f` then fails like any other.
  try {
    setCommandName(argv[0]);
    std::vector<std::string> words(argv + 1, argv + argc);
    takeLanguage(words);
    const ExitStatus status = runWords(words, all_commands());
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
      failWithErrno(tr("cannot write to standard output"));
    }
    return runner::interrupted() ? kInterrupted : status;
  } catch (const runner::Interrupted&) {
    return kInterrupted;
  } catch (const std::exception& error) {
    printError(causeOf(error));
    return kFailed;
  }
}

}  // namespace sharklab::cli
