#include "cli/manual/help.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/output/wrap.hpp"
#include "support/text.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::cli {
namespace {

struct Entry {
  std::string term;
  std::string meaning;
};

struct Section {
  std::string title;
  std::vector<Entry> entries;
};

const char* summaryOfProgram() {
  return tr("Finds the smallest input on which a solution is wrong, and says why.");
}

Section optionsAmong(const std::vector<Argument>& arguments) {
  Section section{tr("Options")};
  for (const Argument& argument : arguments) {
    if (argument.isOption()) {
      section.entries.push_back(
          {std::string(trimmed(argument.name + " " + argument.value_name)), argument.help});
    }
  }
  return section;
}

Section examplesOf(const std::vector<Example>& examples) {
  Section section{tr("Examples")};
  for (const Example& example : examples) {
    section.entries.push_back({example.command, example.purpose});
  }
  return section;
}

std::vector<Section> sectionsOf(const std::vector<Command>& commands) {
  Section listed{tr("Commands")};
  for (const Command& command : commands) {
    listed.entries.push_back({command.name, command.summary});
  }
  Section options = optionsAmong(allArguments({}));
  options.entries.push_back({"--version", tr("Print the version")});
  return {
      listed,
      options,
      examplesOf({{"sharklab stress 17143 Main.java", tr("find a counterexample for your program")},
                  {"sharklab stress study/ --html study.html", tr("judge a whole folder, and write a page")},
                  {"sharklab bench 17143 a.cpp b.cpp", tr("see which program is faster")},
                  {"sharklab COMMAND --help", tr("more on one command")}}),
      {tr("Exit status"),
       {{"0", tr("nothing found")},
        {"1", tr("something found, such as a counterexample")},
        {"2", tr("could not do the job")},
        {"130", tr("interrupted")}}}};
}

std::vector<Section> sectionsOf(const Command& command, const std::vector<Argument>& arguments) {
  Section positional{tr("Arguments")};
  for (const Argument& argument : arguments) {
    if (!argument.isOption()) {
      positional.entries.push_back({argument.name, argument.help});
    }
  }
  std::vector sections{positional, optionsAmong(arguments), examplesOf(command.examples)};
  std::erase_if(sections, [](const Section& section) { return section.entries.empty(); });
  return sections;
}

std::string synopsisOf(const Command& command) {
  std::string usage = "sharklab " + command.name + " [OPTIONS]";
  for (const Argument& argument : command.arguments) {
    const std::string word = argument.name + (argument.repeats() ? "..." : "");
    if (!argument.isOption()) {
      usage += argument.required ? " " + word : " [" + word + "]";
    }
  }
  return usage;
}

std::string asText(std::string_view summary, std::string_view usage, const std::vector<Section>& sections) {
  std::string text = wrapped("", summary) + tr("Usage: {}", usage) + '\n';
  for (const Section& section : sections) {
    std::size_t width = 0;
    for (const Entry& entry : section.entries) {
      width = std::max(width, entry.meaning.empty() ? 0 : displayWidth(entry.term));
    }
    text += '\n' + section.title + ":\n";
    for (const auto& [term, meaning] : section.entries) {
      text += meaning.empty() ? "  " + term + '\n' : wrapped(fmt::format("  {:<{}}  ", term, width), meaning);
    }
  }
  return text;
}

/// One line. Letters outside ASCII go by their codes, which groff reads in any locale.
std::string roffLine(std::string_view text) {
  std::string line = "\\&";
  while (!text.empty()) {
    const Character character = takeCharacter(text);
    line += character.code >= 0x80
                ? fmt::format("\\[u{:04X}]", character.code)
                : replaceAll(replaceAll(std::string(character.bytes), "\\", "\\e"), "-", "\\-");
  }
  return line + '\n';
}

std::string asRoff(const std::vector<Section>& sections, std::string_view heading) {
  std::string text;
  for (const Section& section : sections) {
    text += std::string(heading) + '\n' + roffLine(section.title);
    for (const Entry& entry : section.entries) {
      text += ".TP\n.B\n" + roffLine(entry.term) + (entry.meaning.empty() ? "" : roffLine(entry.meaning));
    }
  }
  return text;
}

constexpr std::string_view kUsage = "sharklab COMMAND [OPTIONS]";

}  // namespace

std::vector<Argument> allArguments(const Command& command) {
  std::vector<Argument> arguments = command.arguments;
  arguments.push_back({"--lang",
                       "CODE",
                       {},
                       tr("Print in English (en) or Korean (ko) (default: as LANGUAGE, LC_ALL or LANG say)"),
                       {"en", "ko"}});
  arguments.push_back({"--help", "", {}, tr("Print this help")});
  return arguments;
}

std::string helpText(const std::vector<Command>& commands) {
  return asText(summaryOfProgram(), kUsage, sectionsOf(commands));
}

std::string helpText(const Command& command) {
  return asText(command.summary, synopsisOf(command), sectionsOf(command, allArguments(command)));
}

std::string manPage(const std::vector<Command>& commands) {
  // mandb finds the summary by the first heading, and knows it in English.
  std::string page = ".TH SHARKLAB 1 \"\" \"sharklab " SHARKLAB_VERSION "\"\n.nh\n.ad l\n.SH NAME\n";
  page += fmt::format("sharklab \\- {}.SH\n{}{}{}", roffLine(summaryOfProgram()), roffLine(tr("Synopsis")),
                      roffLine(kUsage), asRoff(sectionsOf(commands), ".SH"));
  for (const Command& command : commands) {
    page += ".SH\n" + roffLine(synopsisOf(command)) + roffLine(command.summary) +
            asRoff(sectionsOf(command, command.arguments), ".SS");
  }
  return page;
}

}  // namespace sharklab::cli
