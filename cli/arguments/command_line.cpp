#include "cli/arguments/command_line.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <charconv>
#include <csignal>
#include <cstdio>
#include <filesystem>

#include "cli/arguments/suggestion.hpp"
#include "cli/output/terminal.hpp"
#include "runner/process/interrupt.hpp"
#include "support/descriptor.hpp"
#include "support/error.hpp"

namespace sharklab::cli {
namespace {

constexpr const char* kSummary = "Finds the smallest input on which a solution is wrong, and says why.";
constexpr const char* kExamples =
    "  sharklab stress 17143 Main.java    find a counterexample for your program\n"
    "  sharklab stress                    cross-check the built-in solvers\n"
    "  sharklab bench --quick             write a performance report\n"
    "  sharklab COMMAND --help            more on one command\n"
    "\nExit status: 0 nothing found, 1 something found, 2 could not do the job, 130 interrupted.";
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
    return app.add_option(argument.name, *target, argument.help)
        ->allow_extra_args(!argument.name.starts_with('-'));
  }

  CLI::Option* operator()(std::optional<std::uint64_t>* target) const {
    return withValue([target, name = argument.name](const std::string& text) {
      if (!parseNumber(text, target->emplace())) {
        throw Error(
            fmt::format("{} must be a whole number from 0 to {}, not \"{}\"", name, UINT64_MAX, text));
      }
    });
  }

  CLI::Option* operator()(std::optional<double>* target) const {
    return withValue([target, name = argument.name](const std::string& text) {
      double& value = target->emplace();
      const bool valid = parseNumber(text, value) && value > 0 && value <= kLargestReal;
      if (!valid) {
        throw Error(fmt::format("{} must be a number above 0 and up to {:.0f}, not \"{}\"", name,
                                kLargestReal, text));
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

void declare(CLI::App& app, const Command& command) {
  CLI::App& subcommand = *app.add_subcommand(command.name, command.summary);
  subcommand.footer("Examples:\n" + command.examples);
  for (const Argument& argument : command.arguments) {
    std::visit(Declare{subcommand, argument}, argument.target)
        ->type_name(argument.value_name)
        ->required(argument.required);
  }
}

std::string describeExtra(const std::string& extra, const Command& command) {
  std::vector<std::string> options;
  options.reserve(command.arguments.size());
  for (const Argument& argument : command.arguments) {
    options.push_back(argument.name);
  }
  const std::string name = extra.substr(0, extra.find('='));
  return extra.starts_with('-') ? fmt::format("unknown option {}.{}", name, suggestion(name, options))
                                : fmt::format("unexpected argument \"{}\".", extra);
}

const Command* findCommand(std::string_view name, const std::vector<Command>& commands) {
  std::vector<std::string> names;
  for (const Command& command : commands) {
    if (command.name == name) {
      return &command;
    }
    names.push_back(command.name);
  }
  if (name.starts_with('-') || name == "help") {
    return nullptr;
  }
  throw Error(
      fmt::format("unknown command \"{}\".{} See {} --help.", name, suggestion(name, names), ownName()));
}

/// Last first, as CLI11 wants them. It would take a folder named [week3] for a list.
std::vector<std::string> argumentsForParser(int argc, char** argv) {
  std::vector<std::string> arguments;
  for (int index = argc - 1; index > 0; --index) {
    const std::string argument = argv[index];
    std::error_code ignored;
    const bool is_bracketed_path = argument.starts_with('[') && std::filesystem::exists(argument, ignored);
    arguments.push_back(is_bracketed_path ? "./" + argument : argument);
  }
  return arguments;
}

ExitStatus parseAndRun(int argc, char** argv, const std::vector<Command>& commands) {
  const Command* chosen = argc > 1 ? findCommand(argv[1], commands) : nullptr;
  CLI::App app(kSummary, "sharklab");
  app.set_version_flag("--version", "sharklab " SHARKLAB_VERSION, "Print the version and exit");
  for (const Command& command : commands) {
    if (chosen == nullptr || chosen == &command) {
      declare(app, command);
    }
  }
  // With one subcommand at most, a file may be named like a command.
  app.require_subcommand(0, 1);
  app.footer(fmt::format("Examples:\n{}", kExamples));
  if (argc == 1 || std::string_view(argv[1]) == "help") {
    fmt::print(argc == 1 ? stderr : stdout, "{}", app.help());
    return argc == 1 ? kFailed : kNothingFound;
  }
  const std::string hint =
      fmt::format("See {} {}--help.", ownName(), chosen != nullptr ? chosen->name + " " : "");
  try {
    app.parse(argumentsForParser(argc, argv));
  } catch (const CLI::Success& request) {
    app.exit(request);
    return kNothingFound;
  } catch (const CLI::ParseError& error) {
    const std::vector<std::string> extras = app.remaining(true);
    throw Error(chosen != nullptr && !extras.empty()
                    ? fmt::format("{} {}", describeExtra(extras.front(), *chosen), hint)
                    : fmt::format("{}. {}", error.what(), hint));
  }
  if (chosen == nullptr) {
    throw Error("the command comes first. " + hint);
  }
  return chosen->run();
}

}  // namespace

ExitStatus runCommandLine(int argc, char** argv, std::vector<Command> (*all_commands)()) noexcept {
  std::signal(SIGXFSZ, SIG_IGN);  // A write past `ulimit -f` then fails like any other.
  try {
    setOwnName(argv[0]);
    setLanguage(languageOfEnvironment());
    const ExitStatus status = parseAndRun(argc, argv, all_commands());
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
      failWithErrno("write to standard output");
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
