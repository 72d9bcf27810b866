// From the language table's commands and the user's flags to arguments.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace sharklab::runner {

using Words = std::vector<std::string>;
using Values = std::map<std::string, std::string>;

/// Splits before it substitutes, so a value is one argument whatever it holds.
Words expand(std::string_view command, const Values& values, const Words& flags);

/// A build command without those of its options that the compiler would refuse beside `flags`.
std::string withoutOverruled(std::string_view command, const Words& flags);

struct Flags {
  Words words;
  bool name_files = false;  ///< Whether they bring in other sources, libraries or folders.
};

/// With relative paths made absolute, since tools run in a folder of their own.
Flags resolveFlags(const Words& flags);

}  // namespace sharklab::runner
