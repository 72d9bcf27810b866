#include "cli/manual/completion.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/manual/help.hpp"
#include "cli/output/terminal.hpp"
#include "support/text.hpp"

namespace sharklab::cli {
namespace {

/// What may stand for an option's value, or for a command's positional arguments.
struct Candidates {
  std::string words;
  bool files = false;
  bool folders = false;

  void add(const Argument& argument) {
    const std::string& kind = argument.isOption() ? argument.value_name : argument.name;
    words += fmt::format("{}", fmt::join(argument.choices, " "));
    files = files || kind == "FILE" || kind == "PROGRAM" || kind == "GENERATOR" || kind == "SAMPLE";
    folders = folders || kind == "DIR";
  }
};

Candidates valuesOf(const Argument& option) {
  Candidates candidates;
  candidates.add(option);
  return candidates;
}

Candidates positionalsOf(const Command& command) {
  Candidates candidates;
  for (const Argument& argument : command.arguments) {
    if (!argument.isOption()) {
      candidates.add(argument);
    }
  }
  return candidates;
}

std::vector<Argument> optionsOf(const Command& command) {
  std::vector<Argument> options = allArguments(command);
  std::erase_if(options, [](const Argument& argument) { return !argument.isOption(); });
  return options;
}

std::string forBash(const Candidates& candidates) {
  return fmt::format("offer=(-W '{}'{}{})", candidates.words, candidates.files ? " -f" : "",
                     candidates.folders ? " -d" : "");
}

std::string forZsh(const Candidates& candidates) {
  return fmt::format("{{{}{}{}true}}", candidates.words.empty() ? "" : "compadd " + candidates.words + "; ",
                     candidates.files ? "_files; " : "", candidates.folders ? "_files -/; " : "");
}

std::string quotedForFish(const std::string& text) {
  return "'" + replaceAll(replaceAll(text, "\\", "\\\\"), "'", "\\'") + "'";
}

std::string forFish(const Candidates& candidates) {
  return (candidates.files || candidates.folders ? "-F" : "-f") +
         (candidates.words.empty() ? "" : " -a " + quotedForFish(candidates.words));
}

}  // namespace

std::string bashCompletion(const std::vector<Command>& commands) {
  std::string names;
  std::string cases;
  for (const Command& command : commands) {
    names += command.name + ' ';
    std::string options;
    for (const Argument& option : optionsOf(command)) {
      options += option.name + ' ';
      if (!option.value_name.empty()) {
        cases += fmt::format("    {}/{}/*) {} ;;\n", command.name, option.name, forBash(valuesOf(option)));
      }
    }
    cases += fmt::format("    {0}/*/-) {1} ;;\n    {0}/*) {2} ;;\n", command.name, forBash({options}),
                         forBash(positionalsOf(command)));
  }
  return fmt::format(
      "_sharklab() {{\n"
      "  local offer=(-W '{}--help --version')\n"
      "  ((COMP_CWORD == 1)) || case ${{COMP_WORDS[1]}}/$3/${{2:0:1}} in\n{}  esac\n"
      "  mapfile -t COMPREPLY < <(compgen \"${{offer[@]}}\" -- \"$2\")\n"
      "}}\n"
      "complete -o filenames -F _sharklab sharklab\n",
      names, cases);
}

std::string zshCompletion(const std::vector<Command>& commands) {
  std::string described;
  std::string cases;
  for (const Command& command : commands) {
    described += "\n    " + shellQuoted(command.name + ":" + command.summary);
    cases += "    " + command.name + ") _arguments";
    for (const Argument& option : optionsOf(command)) {
      const std::string help = replaceAll(replaceAll(option.help, "[", "\\["), "]", "\\]");
      const std::string value =
          option.value_name.empty() ? "" : ":" + option.value_name + ":" + forZsh(valuesOf(option));
      cases += " \\\n      " +
               shellQuoted(fmt::format("{}{}[{}]{}", option.repeats() ? "*" : "", option.name, help, value));
    }
    cases += " \\\n      " + shellQuoted("*: :" + forZsh(positionalsOf(command))) + " ;;\n";
  }
  return fmt::format(
      "#compdef sharklab\n"
      "_sharklab() {{\n"
      "  local -a described=({}\n  )\n"
      "  ((CURRENT == 2)) && {{ _describe command described; return }}\n"
      "  shift words && ((CURRENT--))\n"
      "  case $words[1] in\n{}  esac\n"
      "}}\n"
      "if [[ $funcstack[1] == _sharklab ]]; then _sharklab \"$@\"; else compdef _sharklab sharklab; fi\n",
      described, cases);
}

std::string fishCompletion(const std::vector<Command>& commands) {
  std::string script;
  for (const Command& command : commands) {
    script += fmt::format("complete -c sharklab -n __fish_use_subcommand -f -a {} -d {}\n", command.name,
                          quotedForFish(command.summary));
    const std::string start = "complete -c sharklab -n '__fish_seen_subcommand_from " + command.name + "' ";
    script += start + forFish(positionalsOf(command)) + '\n';
    for (const Argument& option : optionsOf(command)) {
      script += fmt::format("{}-l {} -d {}{}\n", start, option.name.substr(2), quotedForFish(option.help),
                            option.value_name.empty() ? "" : " -r " + forFish(valuesOf(option)));
    }
  }
  return script;
}

}  // namespace sharklab::cli
