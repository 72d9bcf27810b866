#include "runner/parse/parse.hpp"

#include "embedded/parserSources.hpp"
#include "runner/adapt/adapt.hpp"
#include "runner/toolchain/build_cache.hpp"
#include "runner/toolchain/command.hpp"
#include "runner/toolchain/toolchain.hpp"
#include "support/input_text.hpp"
#include "support/messages.hpp"

namespace sharklab::runner {
namespace {

struct Parsing {
  Build parser;  ///< Of one that is built apart.
  Recipe recipe;
};

Values parserFiles(std::string_view extension) {
  Values files;
  for (const auto& [name, content] : embedded::parserSources()) {
    if (name.ends_with(extension)) {
      files.emplace(name, content);
    }
  }
  return files;
}

Parsing javaParsing(const Program& program, Values values) {
  // Java 8 keeps its compiler in tools.jar.
  values["tools"] = std::filesystem::canonical(values.at("compiler")).parent_path() / "../lib/tools.jar";
  Recipe parser{
      .files = parserFiles(".java"),
      .command = expand("{compiler} -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData "
                        "-encoding UTF-8 -proc:none -XDstringConcat=inline -cp {tools} -d .",
                        values, {})};
  for (const auto& [name, content] : parser.files) {
    parser.command.push_back(name);
  }
  Parsing parsing{.parser = buildCached(parser)};
  values["parser"] = parsing.parser.folder;
  parsing.recipe.command = expand(
      "{interpreter} -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -Xss256m "
      "-cp {parser}:{tools} sharklab.parse.JavaParser {source} {code} {nodes} {built} {flags}",
      values, resolveFlags(program.options().flags).words);
  return parsing;
}

Parsing pythonParsing(const Values& values) {
  return {.recipe = {.files = parserFiles(".py"),
                     .command = expand("{interpreter} -B -E -S -W ignore sharklab_parse.py {source} {nodes}",
                                       values, {})}};
}

}  // namespace

std::unique_ptr<const Tree> parse(const Program& program) {
  const Language& language = program.language();
  if (language.syntax == Syntax::kC) {
    throw Error(tr("cannot parse {}: {}", program.path().string(), language.name));
  }
  const Toolchain tools = findToolchain(language, program.options().compiler, program.options().interpreter);
  const Values values{{"compiler", tools.compiler},
                      {"interpreter", tools.interpreter},
                      {"source", std::string(kCopyStem).append(language.extensions.front())},
                      {"code", "code"},
                      {"nodes", "nodes"},
                      {"built", program.buildFolder()}};
  Source source(program.builtText(), language.syntax);
  try {
    Parsing parsing =
        language.syntax == Syntax::kPython ? pythonParsing(values) : javaParsing(program, values);
    parsing.recipe.files[values.at("source")] = source.text();
    parsing.recipe.files[values.at("code")] = source.code();
    return std::make_unique<const Tree>(std::move(source),
                                        readFile(buildCached(parsing.recipe).folder / values.at("nodes")));
  } catch (const CompileError& error) {
    // The program itself has been built, so it is not at fault.
    throw Error(
        tr("cannot parse {}: {}", program.path().string(), inUsersTerms(error.what(), program.path())));
  }
}

}  // namespace sharklab::runner
