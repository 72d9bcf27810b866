#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sharklab::cli {

/// The words in the value of `option`. Quotes and backslashes work as in a shell, and nothing is expanded.
/// Throws Error.
std::vector<std::string> shellWords(const std::string& value, std::string_view option);

}  // namespace sharklab::cli
