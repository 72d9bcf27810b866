// From a user's file to the commands that run it.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runner/adapt/adapt.hpp"
#include "runner/adapt/redirection.hpp"
#include "runner/call/signature.hpp"
#include "runner/process/supervisor.hpp"
#include "runner/toolchain/build_cache.hpp"
#include "runner/toolchain/language.hpp"
#include "support/call.hpp"

namespace sharklab::runner {

enum class Role {
  kSolution,   ///< Reads a case and prints its answer.
  kGenerator,  ///< In C, C++ and Python, runs under a recorder from runner/draws/.
  kTool,       ///< A checker, a validator, or a generator of one fixed input.
};

enum class BuildVariant {
  kPlain,      ///< As the judge builds it.
  kSanitized,  ///< Requires a language with a `sanitize` command.
  kTraced,     ///< Only Tracer can run it.
  kSampled,    ///< The same for its stack alone, and optimized as the judge's is. Requires C or C++.
};

struct ProgramOptions {
  Role role = Role::kSolution;
  /// The problem's, before the language's allowance.
  Limits problem_limits{.cpu_seconds = 2, .memory_mb = 512};
  bool no_extra_time = false;  ///< Whether every language gets the problem's own time limit.
  bool is_baekjoon = false;    ///< Whether the problem is Baekjoon's, so that notes may give its rules.
  /// These replace a limit as they are.
  std::optional<double> cpu_seconds;
  std::optional<int> memory_mb;
  std::string language;  ///< Empty to detect it.
  std::string compiler;
  std::string interpreter;
  std::vector<std::string> flags;  ///< For the compiler, or for the interpreter if there is no compiler.
  std::vector<std::string> sanitizer_flags;  ///< These come last in a sanitized build.
  std::vector<std::string> arguments;        ///< For the program, on every run.
  /// For C and C++: where headers are, and the text of those that exist nowhere, by name.
  std::vector<std::filesystem::path> include_folders;
  std::map<std::string, std::string> made_headers;
  bool warm = true;
  /// The program is a function. It is built with a driver, which reads a case and prints the answer.
  std::optional<Call> call;
  std::vector<Redirection> redirections;  ///< From the `possible_redirections` of the same file.
  BuildVariant variant = BuildVariant::kPlain;
  /// One that is never submitted. Python finds all modules beside it, and no judge's rules apply.
  bool is_helper = false;
};

struct Compiled {
  const Language* language = nullptr;
  Build build;
  Build tracer_build;  ///< Of a tracer that is built apart from the program.
  Launch fresh;
  std::optional<Launch> warm;
  Notes notes;  ///< What would have to change before submitting.
  std::vector<Redirection> possible_redirections;
  std::vector<std::int64_t> constants;
  Recipe recipe;
  std::string copy;              ///< Its name in the recipe. Its lines are those of the user's file.
  std::optional<Callee> callee;  ///< What its driver calls.
};

/// With the language's allowance.
Limits limitsFor(const Language& language, const ProgramOptions& options);

/// First proves the toolchain on a known-good program. Never changes the file. Throws CompileError, Error or
/// Interrupted.
Compiled compile(const std::filesystem::path& path, const ProgramOptions& options);

/// The same for a text that stands for the file, and with no proof.
Compiled compileText(std::string_view bytes, const std::filesystem::path& path, const Language& language,
                     const ProgramOptions& options);

/// With another text for the copy, not optimized, and with a fixed hash seed. Throws as compile() does.
Compiled rebuiltWith(Compiled compiled, std::string text);

/// A compiler's or a crash's message, with the copy's name replaced by that of the user's file.
std::string inUsersTerms(std::string_view message, const std::filesystem::path& path);

}  // namespace sharklab::runner
