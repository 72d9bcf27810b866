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

constexpr const char* kNodesFile = "nodes";

Values parserFiles(std::string_view extension) {
  Values files;
  for (const auto& [name, content] : embedded::parserSources()) {
    if (name.ends_with(extension)) {
      files.emplace(name, content);
    }
  }
  return files;
}

Recipe pythonParsing(const Values& values) {
  return {
      .files = parserFiles(".py"),
      .command = expand("{interpreter} -B -E -S -W ignore sharklab_parse.py {source} {nodes}", values, {})};
}

}  // namespace

std::unique_ptr<const Tree> parse(const Program& program) {
  const Language& language = program.language();
  if (language.syntax != Syntax::kPython) {
    throw Error(tr("cannot parse {}: {}", program.path().string(), language.name));
  }
  const Toolchain tools = findToolchain(language, program.options().compiler, program.options().interpreter);
  const Values values{{"interpreter", tools.interpreter},
                      {"source", std::string(kCopyStem).append(language.extensions.front())},
                      {"nodes", kNodesFile}};
  try {
    Recipe recipe = pythonParsing(values);
    recipe.files[values.at("source")] = program.builtText();
    return std::make_unique<const Tree>(Source(program.builtText(), language.syntax),
                                        readFile(buildCached(recipe).folder / kNodesFile));
  } catch (const CompileError& error) {
    // The program itself has been built, so it is not at fault.
    throw Error(
        tr("cannot parse {}: {}", program.path().string(), inUsersTerms(error.what(), program.path())));
  }
}

}  // namespace sharklab::runner
