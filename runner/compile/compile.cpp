#include "runner/compile/compile.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>

#include "embedded/drawRecorderPython.hpp"
#include "embedded/forkServerC.hpp"
#include "embedded/forkServerPython.hpp"
#include "embedded/snapshotC.hpp"
#include "embedded/statelessPython.hpp"
#include "runner/adapt/constants.hpp"
#include "runner/adapt/neighbours.hpp"
#include "runner/call/driver.hpp"
#include "runner/compile/proof.hpp"
#include "runner/draws/hooks.hpp"
#include "runner/find/source_files.hpp"
#include "runner/toolchain/command.hpp"
#include "runner/toolchain/toolchain.hpp"
#include "runner/trace/launchers.hpp"
#include "runner/trace/native.hpp"
#include "runner/warm/warm_runner.hpp"
#include "support/input_text.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::runner {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kForkServer = "fork_server.c";
constexpr std::string_view kGeneratorLauncher = "sharklab_generator.py";

Values helperFiles(const Language& language, Role role) {
  Values files;
  if (language.syntax == Syntax::kC) {
    files[std::string(kForkServer)] = embedded::forkServerC();
    files["sharklab_snapshot.h"] = embedded::snapshotC();
  } else if (language.syntax == Syntax::kJava) {
    files = javaWarmRunnerSources();
  } else if (language.syntax == Syntax::kJavaScript) {
    files["package.json"] = "{}";  // Or one in a folder above would say what kind of module this is.
  } else if (language.syntax == Syntax::kPython) {
    files["fork_server.py"] = embedded::forkServerPython();
    files["sharklab_stateless.py"] = embedded::statelessPython();
    if (role == Role::kGenerator) {
      files["sharklab_draws.py"] = embedded::drawRecorderPython();
      files[std::string(kGeneratorLauncher)] = "import sharklab_draws\nsharklab_draws.run()\n";
    }
  }
  return files;
}

Words environmentFor(const fs::path& path, const Language& language, const ProgramOptions& options) {
  Words settings{"PYTHONDONTWRITEBYTECODE=1"};
  if (options.variant == BuildVariant::kSanitized) {
    // handle_abort gives the line of a failed libstdc++ assertion.
    settings.emplace_back("ASAN_OPTIONS=detect_leaks=0:handle_abort=1:color=never");
    settings.emplace_back("UBSAN_OPTIONS=print_stacktrace=1:color=never");
  }
  if (language.syntax == Syntax::kPython && options.is_helper) {
    settings.push_back("PYTHONPATH=" + fs::absolute(path).parent_path().string());
  }
  if (options.role == Role::kGenerator || options.variant == BuildVariant::kTraced) {
    // The order of a set of strings must follow from the seed too.
    settings.emplace_back("PYTHONHASHSEED=0");
  }
  return settings;
}

/// Other rules, under which judges also offer to build.
struct OtherDialect {
  std::string_view standard;
  std::string_view symptom;
  std::string_view option;
  Note (*note)(std::string_view error);
};

constexpr auto kOtherDialects = std::to_array<OtherDialect>({
    // C++17 added std::size, std::data and others, which clash with globals under `using namespace std`.
    {"-std=gnu++17",
     // Untranslated: g++ prints this.
     "error: reference to ", "-std=gnu++14",
     [](std::string_view error) {
       return Note("It builds as C++14 but not as C++17 ({}).", error)
           .advising(Note("Rename that, or submit it as C++14."));
     }},
    {"-std=gnu++17", "", "-std=gnu++23",
     [](std::string_view error) {
       return Note("It builds as C++23 but not as C++17 ({}).", error)
           .advising(Note("Submit it under a standard that has this."));
     }},
    // Since version 14, gcc refuses `main() {}` and the like.
    {"-std=gnu11", " [-W", "-fpermissive",
     [](std::string_view error) {
       return Note("It builds only with -fpermissive ({}), which gives the rules of gcc before version 14.",
                   error);
     }},
});

using Builder = Build (*)(const Recipe&);

Builder builderFor(const Language& language, const ProgramOptions& options) {
  if (language.syntax == Syntax::kC && options.variant == BuildVariant::kTraced) {
    return buildWithNativeTracer;
  }
  if (options.variant == BuildVariant::kSampled) {
    return buildWithNativeSampler;
  }
  return language.name == "cpp" && options.role == Role::kGenerator ? buildWithDrawHooks : buildCached;
}

Build buildOrInOtherDialect(Builder builder, const Recipe& recipe, Notes& notes) {
  try {
    return builder(recipe);
  } catch (const CompileError& error) {
    const std::vector<std::string_view> lines = splitLines(error.what());
    for (const OtherDialect& dialect : kOtherDialects) {
      const auto line = std::ranges::find_if(lines, [&](std::string_view said) {
        return contains(said, "error: ") && contains(said, dialect.symptom);
      });
      Recipe other = recipe;
      const auto standard = std::ranges::find(other.command, dialect.standard);
      if (line == lines.end() || standard == other.command.end()) {
        continue;
      }
      other.command.emplace(standard + 1, dialect.option);
      try {
        Build build = builder(other);
        build.dialect_option = dialect.option;
        notes.push_back(dialect.note(line->substr(line->find("error: ") + 7)));
        return build;
      } catch (const CompileError&) {
        continue;
      }
    }
    throw;
  }
}

/// The user's flags reach the fork server too, and may forbid what it does. It is then left out.
Build buildOrWithoutForkServer(Builder builder, Recipe& recipe, Notes& notes) {
  try {
    return buildOrInOtherDialect(builder, recipe, notes);
  } catch (const CompileError& error) {
    if (!contains(error.what(), kForkServer) || std::erase(recipe.command, kForkServer) == 0) {
      throw;
    }
    return buildOrInOtherDialect(builder, recipe, notes);
  }
}

Compiled withLimits(const fs::path& path, const Language& language, const ProgramOptions& options) {
  Compiled compiled{.language = &language};
  compiled.fresh.limits = limitsFor(language, options);
  compiled.fresh.environment = environmentFor(path, language, options);
  return compiled;
}

Compiled compileExecutable(const fs::path& path, const Language& language, const ProgramOptions& options) {
  if (access(path.c_str(), X_OK) != 0) {
    throw CompileError(tr("{} is not marked as executable; chmod +x would do that", path.string()));
  }
  Compiled compiled = withLimits(path, language, options);
  compiled.fresh.command = {fs::absolute(path)};
  return compiled;
}

bool includesByQuotes(const Source& source) {
  for (std::size_t index = 0; index < source.tokens().size(); ++index) {
    if (source.token(index) == "include" && source.token(index + 1) == "\"") {
      return true;
    }
  }
  return false;
}

void addOptionsOfC(const Source& source, const fs::path& path, const ProgramOptions& options,
                   Recipe& recipe) {
  Words& command = recipe.command;
  if (includesByQuotes(source)) {
    command.push_back("-iquote" + fs::absolute(path).parent_path().string());
  }
  if (!options.made_headers.empty()) {
    recipe.files.insert(options.made_headers.begin(), options.made_headers.end());
    recipe.files["below/.keep"] = "";  // From there, "../NAME" leads to them too.
    command.insert(command.end(), {"-I.", "-Ibelow"});
  }
  for (const fs::path& folder : options.include_folders) {
    command.push_back("-I" + fs::absolute(folder).string());
  }
  if (options.variant == BuildVariant::kSanitized) {
    command.insert(command.end(), options.sanitizer_flags.begin(), options.sanitizer_flags.end());
  }
  if (options.role != Role::kSolution) {
    // Most of the build goes to testlib, and these two take two thirds off that.
    command.emplace_back("-fwhole-program");
    std::ranges::replace(command, std::string_view("-O2"), "-Og");
  }
  if (options.role == Role::kGenerator) {
    addDrawRecorder(recipe);
  }
  if (options.variant == BuildVariant::kTraced || options.variant == BuildVariant::kSampled) {
    addNativeTracer(recipe);
  }
}

/// The copy of a Node.js program lies as many folders deep as its `require`s lead up.
fs::path folderOfCopy(const Source& source, const fs::path& path) {
  fs::path folder;
  if (source.syntax() == Syntax::kJavaScript) {
    for (const auto& [name, neighbour] : neighboursOf(source, path)) {
      while ((folder / name).lexically_normal().string().starts_with("../")) {
        folder /= "sharklab_below";
      }
    }
  }
  return folder;
}

/// A copy is built, so the user's files that it brings in are copied too. Returns whether there were any.
bool addNeighbours(const Source& source, const fs::path& path, Recipe& recipe, Notes& notes) {
  const fs::path folder = folderOfCopy(source, path);
  Words names;
  for (const auto& [name, neighbour] : neighboursOf(source, path)) {
    const std::string copy = (folder / name).lexically_normal();
    if (!copy.starts_with("..") && recipe.files.emplace(copy, neighbour.text()).second) {
      names.push_back(name);
    }
  }
  if (names.empty()) {
    return false;
  }
  if (source.syntax() == Syntax::kJava) {
    std::ranges::copy(names, std::back_inserter(recipe.command));
  }
  notes.push_back(Note("It uses other files of yours: {}.", printable(fmt::to_string(fmt::join(names, ", "))))
                      .advising(Note("A judge that takes one file needs their code in it.")));
  return true;
}

/// For a source that the compiler refused with `errors`. Returns whether there is something new to try.
bool mendAfter(std::string_view errors, Source& source, const fs::path& path, Recipe& recipe, Notes& notes) {
  // Untranslated: javac prints this.
  const bool lacks_class = source.syntax() == Syntax::kJava && contains(errors, "cannot find symbol");
  return (lacks_class && addNeighbours(source, path, recipe, notes)) ||
         (source.syntax() == Syntax::kC && renameClashes(source, errors, notes));
}

/// Builds the source as saved, and changes it only if that fails or the redirections ask for it.
void buildSource(Source& source, const fs::path& path, const std::string& name, const ProgramOptions& options,
                 Recipe& recipe, Compiled& compiled) {
  Notes build_notes;
  const auto errors_of_build = [&]() -> std::optional<std::string> {
    build_notes.clear();
    recipe.files[name] = source.text();
    try {
      compiled.build = buildOrWithoutForkServer(builderFor(*compiled.language, options), recipe, build_notes);
      return std::nullopt;
    } catch (const CompileError& error) {
      return error.what();
    }
  };
  std::optional<std::string> errors = errors_of_build();
  if (errors && repair(source, compiled.notes)) {
    errors = errors_of_build();
  }
  if (errors && mendAfter(*errors, source, path, recipe, compiled.notes)) {
    // Errors about a renamed global would not match the user's file.
    const std::optional<std::string> remaining = errors_of_build();
    errors = remaining && source.syntax() == Syntax::kC ? errors : remaining;
  }
  if (errors && compiled.callee && supplyLibrary(*compiled.callee, source, recipe, compiled.notes)) {
    errors = errors_of_build();
  }
  if (errors) {
    throw CompileError(inUsersTerms(withoutCaller(*errors), path));
  }
  compiled.constants = constantsIn(source);
  if (!compiled.callee) {
    compiled.possible_redirections = possibleRedirections(source);
  }
  std::vector<Source::Edit> edits;
  for (const Redirection& redirection : options.redirections) {
    const bool breaks_rule = options.is_baekjoon && redirection.baekjoons_rule;
    compiled.notes.push_back(breaks_rule ? redirection.note.advising(*redirection.baekjoons_rule)
                                         : redirection.note);
    edits.insert(edits.end(), redirection.edits.begin(), redirection.edits.end());
    if (!redirection.link.empty()) {
      compiled.fresh.links.emplace_back(redirection.link, pathOf(redirection.stream));
    }
  }
  if (!edits.empty()) {
    std::ranges::sort(edits, {}, [](const Source::Edit& edit) { return edit.span.begin; });
    source.apply(edits);
    if (const std::optional<std::string> errors_of_edited = errors_of_build()) {
      throw CompileError(inUsersTerms(*errors_of_edited, path));
    }
  }
  append(compiled.notes, build_notes);
  compiled.recipe = recipe;
  compiled.copy = name;
}

}  // namespace

Limits limitsFor(const Language& language, const ProgramOptions& options) {
  Limits limits = options.problem_limits;
  const Allowance seconds = options.no_extra_time ? Allowance() : language.seconds;
  limits.cpu_seconds = options.cpu_seconds.value_or(limits.cpu_seconds * seconds.factor + seconds.extra);
  limits.memory_mb =
      options.memory_mb.value_or(limits.memory_mb * language.megabytes.factor + language.megabytes.extra);
  return limits;
}

Compiled compileText(std::string_view bytes, const fs::path& path, const Language& language,
                     const ProgramOptions& options) {
  Compiled compiled = withLimits(path, language, options);
  Source source = readSource(bytes, language.syntax, compiled.notes);
  const std::string_view extension = path.extension() == ".mjs" ? ".mjs" : language.extensions.front();
  const Toolchain tools = findToolchain(language, options.compiler, options.interpreter);
  Values values{{"compiler", tools.compiler},
                {"interpreter", tools.interpreter},
                {"source", folderOfCopy(source, path) / fmt::format("{}{}", kCopyStem, extension)},
                {"heap", std::to_string(std::max(2 * compiled.fresh.limits.memory_mb, 128))}};
  if (language.syntax == Syntax::kJava) {
    // Pasted spaces would hide `main`, and javac refuses them anyway.
    repair(source, compiled.notes);
    Notes unheeded;
    values["main"] = findJavaMain(
        source, options.is_baekjoon && !options.is_helper && !options.call ? compiled.notes : unheeded);
  }
  const auto [flags, flags_name_files] = resolveFlags(options.flags);
  Recipe recipe{
      .files = helperFiles(language, options.role),
      .command =
          expand(withoutOverruled(
                     options.variant == BuildVariant::kSanitized ? language.sanitize : language.build, flags),
                 values, flags),
      .cacheable = !flags_name_files};
  if (language.syntax == Syntax::kC) {
    addOptionsOfC(source, path, options, recipe);
  } else if (language.syntax != Syntax::kJava && (!options.is_helper || language.syntax != Syntax::kPython)) {
    addNeighbours(source, path, recipe, compiled.notes);
  }
  const std::string copy = values["source"];
  if (options.call) {
    compiled.callee = requireCallee(source, path, *options.call, compiled.notes);
    const Driver driver = addDriver(*compiled.callee, source, copy, recipe, compiled.notes);
    values["source"] = values["main"] = driver.start;
    std::ranges::copy(driver.environment, std::back_inserter(compiled.fresh.environment));
  }
  if (language.syntax == Syntax::kPython && options.variant == BuildVariant::kTraced) {
    values["source"] = addPythonTracer(recipe, options.call.has_value());
  }
  buildSource(source, path, copy, options, recipe, compiled);
  if (language.syntax == Syntax::kJava && values["main"].empty()) {
    throw CompileError(tr("{} has no method `public static void main(String[] args)`", path.string()));
  }

  values["folder"] = compiled.build.folder;
  if (language.syntax == Syntax::kPython && options.role == Role::kGenerator) {
    values["source"] = kGeneratorLauncher;
  }
  compiled.fresh.command = expand(language.run, values, flags);
  const bool has_warm_runner = language.syntax == Syntax::kC
                                   ? std::ranges::count(recipe.command, kForkServer) > 0
                                   : !language.run_warm.empty();
  if (options.warm && has_warm_runner) {
    compiled.warm = compiled.fresh;
    compiled.warm->command = expand(language.run_warm, values, flags);
    // The tracer of C and C++ protects pages, which would outlast a case in shared memory.
    compiled.warm->environment.emplace_back(options.variant == BuildVariant::kTraced ? "SHARKLAB_WARM=fork"
                                                                                     : "SHARKLAB_WARM=share");
  }
  if (language.syntax == Syntax::kJava && options.variant == BuildVariant::kTraced) {
    compiled.tracer_build =
        addJavaTracer(tools.compiler, compiled.build, values["main"], compiled.fresh, compiled.warm);
  }
  return compiled;
}

namespace {

Compiled compileAs(const Language& language, const fs::path& path, const ProgramOptions& options) {
  if (options.variant != BuildVariant::kTraced && options.variant != BuildVariant::kSampled) {
    proveToolchain(language, options);  // A traced build follows a plain one.
  }
  return language.syntax == Syntax::kNone
             ? compileExecutable(path, language, options)
             : compileText(readFile(fs::absolute(path)), path, language, options);
}

/// A judge takes pasted text, and never sees that C++ was saved as .c.
Compiled compileAsCOrCpp(const fs::path& path, const ProgramOptions& options) {
  try {
    return compileAs(languageNamed("c"), path, options);
  } catch (const CompileError& as_c) {
    try {
      Compiled compiled = compileAs(languageNamed("cpp"), path, options);
      compiled.notes.push_back(
          Note("The file is named as C, but builds only as C++.").advising(Note("Submit it as C++.")));
      return compiled;
    } catch (const CompileError&) {
      if (languageOfContent(path) == &languageNamed("cpp")) {
        throw;
      }
      throw CompileError(as_c.what());
    }
  }
}

}  // namespace

Compiled compile(const fs::path& path, const ProgramOptions& options) {
  if (access(path.c_str(), R_OK) != 0) {
    throw CompileError(tr("cannot read {}: {}", path.string(), systemText(std::strerror(errno))));
  }
  const Language* language =
      options.language.empty() ? detectLanguage(path) : &languageNamed(options.language);
  if (language == nullptr) {
    throw CompileError(
        tr("cannot tell the language of {}. The languages are {}: use --language, or build it "
           "yourself and give the executable",
           path.string(), languageNames()));
  }
  if (options.call) {
    requireDriver(*language, path);
  }
  Compiled compiled = options.language.empty() && language->name == "c" ? compileAsCOrCpp(path, options)
                                                                        : compileAs(*language, path, options);
  std::ranges::copy(options.arguments, std::back_inserter(compiled.fresh.command));
  if (compiled.warm) {
    std::ranges::copy(options.arguments, std::back_inserter(compiled.warm->command));
  }
  return compiled;
}

Compiled rebuiltWith(Compiled compiled, std::string text) {
  Recipe& recipe = compiled.recipe;
  recipe.files[compiled.copy] = std::move(text);
  if (compiled.language->syntax == Syntax::kC) {
    recipe.command.insert(recipe.command.end(), {"-O0", "-w"});
  }
  if (!compiled.build.dialect_option.empty()) {
    recipe.command.push_back(compiled.build.dialect_option);
  }
  const std::string old_folder = std::exchange(compiled.build, buildCached(recipe)).folder;
  const auto move_over = [&](Launch& launch) {
    launch.environment.emplace_back("PYTHONHASHSEED=0");
    for (std::string& word : launch.command) {
      word = replaceAll(word, old_folder, compiled.build.folder.string());
    }
  };
  move_over(compiled.fresh);
  if (compiled.warm) {
    move_over(*compiled.warm);
    if (compiled.language->syntax == Syntax::kJava) {
      // Each run may load the classes anew, and most of that goes to checking what javac has just made.
      compiled.warm->command.insert(compiled.warm->command.begin() + 1, "-Xverify:none");
    }
  }
  return compiled;
}

std::string inUsersTerms(std::string_view message, const fs::path& path) {
  std::string result;
  for (auto at = message.find(kCopyStem); at != std::string_view::npos; at = message.find(kCopyStem)) {
    // The copy may be named with its folder.
    const bool has_folder = at > 0 && message[at - 1] == '/';
    const std::size_t begin = has_folder ? message.find_last_of(" \"(\n", at) + 1 : at;
    const std::size_t end = message.find_first_not_of(".abcdefghijklmnopqrstuvwxyz", at + kCopyStem.size());
    result += message.substr(0, begin);
    result += path.filename().string();
    message.remove_prefix(std::min(end, message.size()));
  }
  return result + std::string(message);
}

}  // namespace sharklab::runner
