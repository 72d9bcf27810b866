#include "runner/parse/parse.hpp"

#include <algorithm>
#include <array>

#include "embedded/clangParserProgram.hpp"
#include "embedded/parserSources.hpp"
#include "runner/adapt/adapt.hpp"
#include "runner/toolchain/build_cache.hpp"
#include "runner/toolchain/command.hpp"
#include "runner/toolchain/toolchain.hpp"
#include "support/input_text.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"

namespace sharklab::runner {
namespace {

namespace fs = std::filesystem;

void addWords(Words& words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
}

Values parserFiles(std::string_view extension) {
  Values files;
  for (const auto& [name, content] : embedded::parserSources()) {
    if (name.ends_with(extension)) {
      files.emplace(name, content);
    }
  }
  return files;
}

/// Runs a command that reads {source}, and perhaps its Source::code() in `code`, and writes `nodes`.
std::string nodesFrom(Recipe recipe, const Source& source, const Values& values) {
  recipe.files[values.at("source")] = source.text();
  recipe.files["code"] = source.code();
  return readFile(buildCached(recipe).folder / "nodes");
}

std::string nodesOfPython(const Source& source, const Values& values) {
  return nodesFrom({parserFiles(".py"),
                    expand("{interpreter} -B -E -S -W ignore sharklab_parse.py {source} nodes", values, {})},
                   source, values);
}

std::string nodesOfJava(const Program& program, const Source& source, Values values) {
  // Java 8 keeps its compiler there.
  values["tools"] = fs::canonical(values.at("compiler")).parent_path() / "../lib/tools.jar";
  Recipe building{parserFiles(".java"),
                  expand("{compiler} -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData "
                         "-encoding UTF-8 -proc:none -XDstringConcat=inline -cp {tools} -d .",
                         values, {})};
  for (const auto& [name, content] : building.files) {
    building.command.push_back(name);
  }
  const Build parser = buildCached(building);
  values["parser"] = parser.folder;
  return nodesFrom(
      {.command = expand("{interpreter} -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -Xss256m "
                         "-cp {parser}:{tools} sharklab.parse.JavaParser {source} code nodes {built} {flags}",
                         values, resolveFlags(program.options().flags).words)},
      source, values);
}

/// Those of the program's compiler options that start in one of these ways, each with its value.
Words compilerOptions(const Program& program, const Values& values,
                      std::initializer_list<std::string_view> starts) {
  Words flags = resolveFlags(program.options().flags).words;
  flags.insert(flags.begin(), program.dialectOption());
  Words kept;
  bool is_value = false;
  for (const std::string& word : expand(program.language().build, values, flags)) {
    if (is_value ||
        std::ranges::any_of(starts, [&](std::string_view start) { return word.starts_with(start); })) {
      kept.push_back(word);
      is_value = !is_value && std::ranges::count(starts, word) > 0 && !word.starts_with("-f");
    }
  }
  return kept;
}

Words clangDialect(const Program& program, const Values& values) {
  Words options{"-ferror-limit=0", "-fno-spell-checking", "-Wno-everything"};
  for (std::string option :
       compilerOptions(program, values, {"-std=", "-D", "-U", "-fsigned-char", "-funsigned-char"})) {
    // Clang 14 knows the latest standards only by their working names.
    if (option.starts_with("-std=") &&
        (option.ends_with("23") || option.ends_with("26") || option.ends_with("2c"))) {
      option.replace(option.size() - 2, 2, contains(option, "++") ? "2b" : "2x");
    }
    options.push_back(option);
  }
  return options;
}

/// What the driver of a function includes before the program.
constexpr auto kDriverHeaders = std::to_array<const char*>({"sharklab_call.hpp", "sharklab_library.hpp"});

Words clangHeaderOptions(const Program& program, const Values& values) {
  // The build's folder holds the made headers. Its name also changes whenever a header of the user's does.
  Words options{"-iquote" + fs::absolute(program.path()).parent_path().string(), "-I" + values.at("built"),
                "-I" + values.at("built") + "/below"};
  addWords(options,
           compilerOptions(program, values, {"-I", "-isystem", "-iquote", "-idirafter", "-include"}));
  for (const fs::path& folder : program.options().include_folders) {
    options.push_back("-I" + fs::absolute(folder).string());
  }
  if (program.options().call) {
    for (const char* header : kDriverHeaders) {
      addWords(options, {"-include", program.buildFolder() / header});
    }
  }
  return options;
}

constexpr std::string_view kWholeLibrary = "#include <bits/stdc++.h>\n";

/// Whether the library can be read first, since no macro of the user's could change it.
bool startsWithWholeLibrary(const Program& program, const Source& source) {
  const std::string supplied =
      program.options().call ? readFile(program.buildFolder() / kDriverHeaders.back()) : "";
  const std::string code = supplied + source.code();
  for (const std::string_view line : splitLines(code)) {
    const std::string packed = replaceAll(replaceAll(std::string(line), " ", ""), "\t", "");
    if (!packed.empty() && !packed.starts_with("#pragma") && !packed.starts_with("#include<")) {
      return false;
    }
    if (packed == "#include<bits/stdc++.h>") {
      return true;
    }
  }
  return false;
}

std::string nodesOfC(const Program& program, const Source& source, Values values) {
  if (embedded::clangParserProgram().empty()) {
    throw CompileError(tr("this sharklab was built without libclang"));
  }
  const Build parser = buildCached(
      {{{"parser", std::string(embedded::clangParserProgram())}, {"library.hpp", std::string(kWholeLibrary)}},
       {"/bin/chmod", "+x", "parser"}});
  values["parser"] = parser.folder;
  const Words dialect = clangDialect(program, values);
  Recipe parsing{.command = expand("{parser}/parser nodes {source} nodes code {flags}", values, dialect)};
  addWords(parsing.command, clangHeaderOptions(program, values));
  if (startsWithWholeLibrary(program, source)) {
    // Reading it takes nine tenths of the time, so that is done once for all programs.
    const Build library =
        buildCached({.command = expand("{parser}/parser precompile {parser}/library.hpp library.pch {flags}",
                                       values, dialect)});
    Recipe quickly = parsing;
    addWords(quickly.command, {"-include-pch", library.folder / "library.pch"});
    try {
      return nodesFrom(quickly, source, values);
    } catch (const CompileError&) {
      // Clang refuses it once the system's headers have been upgraded. The next run makes a new one.
      std::error_code ignored;
      fs::remove_all(library.folder, ignored);
    }
  }
  return nodesFrom(parsing, source, values);
}

}  // namespace

std::unique_ptr<const Tree> parse(const Program& program) {
  const Language& language = program.language();
  const Toolchain tools = findToolchain(language, program.options().compiler, program.options().interpreter);
  const Values values{{"compiler", tools.compiler},
                      {"interpreter", tools.interpreter},
                      {"source", std::string(kCopyStem).append(language.extensions.front())},
                      {"built", program.buildFolder()}};
  Source source(program.builtText(), language.syntax);
  try {
    const std::string nodes = language.syntax == Syntax::kPython ? nodesOfPython(source, values)
                              : language.syntax == Syntax::kJava ? nodesOfJava(program, source, values)
                                                                 : nodesOfC(program, source, values);
    return std::make_unique<const Tree>(std::move(source), nodes);
  } catch (const CompileError& error) {
    // The program itself has been built, so this is no CompileError.
    const std::string file = program.path().string();
    const std::string cause = inUsersTerms(error.what(), program.path());
    throw Error(language.syntax == Syntax::kC
                    ? tr("cannot parse {} with libclang (on Debian or Ubuntu: sudo apt install {}): {}", file,
                         SHARKLAB_LIBCLANG_PACKAGES, cause)
                    : tr("cannot parse {}: {}", file, cause));
  }
}

}  // namespace sharklab::runner
