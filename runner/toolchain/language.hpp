// The languages, with the commands and the limits that the judge used for each.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sharklab::runner {

enum class Syntax { kC, kJava, kKotlin, kPython, kJavaScript, kRust, kGo, kNone };

struct Tool {
  std::string_view program;  ///< Empty where the language needs none.
  std::string_view package;  ///< Debian's.
};

/// A language's limit is the problem's times `factor`, plus `extra`.
struct Allowance {
  int factor = 1;
  int extra = 0;
};

/// In commands, {compiler}, {interpreter}, {source}, {folder} (the build's), {main} (Java's class) and {heap}
/// stand for themselves. {flags} is the user's extra options.
struct Language {
  std::string_view name;
  std::string_view title;  ///< In English. Show it through translated().
  Syntax syntax;
  std::vector<std::string_view> extensions;  ///< The copy gets the first.
  Tool compiler;
  Tool interpreter;
  std::string_view build;
  std::string_view run;
  std::string_view run_warm;  ///< Empty where there is no warm runner.
  std::string_view sanitize;  ///< A build under sanitizers, or empty.
  Allowance seconds;
  Allowance megabytes;
  double brief_seconds;  ///< Far more than a small case takes, start-up included.
  /// Whether all cases of one warm runner share what a fresh process draws anew: hash seeds and addresses.
  bool warm_shares_randomness = false;
  std::string_view known_good;  ///< A program that prints 42.
};

std::span<const Language> languages();
/// As a list for the user.
std::string languageNames();

/// By name, or by extension without the dot. Throws Error.
const Language& languageNamed(std::string_view name);

/// With the dot, in lower case. Null if there is none.
const Language* languageOfExtension(std::string_view extension);

}  // namespace sharklab::runner
