// Text for a person, in their language. Write a whole English sentence as a literal inside tr(), trn(), trc()
// or phrase(), where xgettext finds it. docs/translating.md has the rest.
#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace sharklab {

/// "en" or "ko". Call it before any thread starts. Throws Error for any other.
void setLanguage(std::string_view code);
std::string_view language();

/// The language that LANGUAGE, LC_ALL, LC_MESSAGES and LANG ask for, whether or not its locale is generated.
std::string_view languageOfEnvironment();

/// Lasts as long as the program, if `english` does.
const char* tr(const char* english);

/// For a short text that is translated differently elsewhere.
const char* trc(const char* context, const char* english);

/// Marks a text that is kept in English, as in a constant table, until translated() shows it.
constexpr const char* phrase(const char* english) {
  return english;
}

/// Any text that is not in the catalogue stays as it is.
std::string translated(std::string_view english);

/// 1234567 as "1,234,567".
std::string grouped(std::uint64_t number);

namespace messages {
/// fmt 9 has no get(), and fmt 12 deprecates the conversion.
template <class Format>
fmt::string_view textOf(const Format& format) {
  if constexpr (requires { format.get(); }) {
    return format.get();
  } else {
    return format;
  }
}

std::string fill(fmt::string_view english, fmt::format_args arguments);
std::string fill(std::int64_t count, fmt::string_view one, fmt::string_view many, fmt::format_args arguments);
}  // namespace messages

/// As fmt::format. A translation may number the placeholders to change their order.
template <class First, class... Rest>
std::string tr(fmt::format_string<const First&, const Rest&...> english, const First& first,
               const Rest&... rest) {
  return messages::fill(messages::textOf(english), fmt::make_format_args(first, rest...));
}

/// The first placeholder is the count, as in trn(2000, "{} case", "{} cases"), which gives "2,000 cases".
template <class... Rest>
std::string trn(std::int64_t count, fmt::format_string<const std::string&, const Rest&...> one,
                fmt::format_string<const std::string&, const Rest&...> many, const Rest&... rest) {
  const std::string number = count < 0 ? std::to_string(count) : grouped(count);
  return messages::fill(count, messages::textOf(one), messages::textOf(many),
                        fmt::make_format_args(number, rest...));
}

}  // namespace sharklab
