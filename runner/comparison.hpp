// Compares outputs word by word, so blanks and line ends do not matter.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sharklab::runner {

/// Nothing if they agree; otherwise the first difference, for the user. With a tolerance, numbers agree when
/// their absolute or relative error is within it.
std::optional<std::string> firstDifference(std::string_view expected, std::string_view actual,
                                           std::optional<double> tolerance = std::nullopt);

/// The end of `output`: as many lines as `expected` has, not counting blank ones.
std::string_view lastLines(std::string_view output, std::string_view expected);

}  // namespace sharklab::runner
