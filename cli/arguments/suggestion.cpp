#include "cli/arguments/suggestion.hpp"

#include <algorithm>
#include <numeric>

#include "support/messages.hpp"

namespace sharklab::cli {
namespace {

constexpr std::size_t kShortestPart = 3;

/// Levenshtein's, in bytes.
std::size_t editDistance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t column = 1; column < row.size(); ++column) {
      const std::size_t replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
      diagonal = row[column];
      row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string suggestion(std::string_view typed, const std::vector<std::string>& names) {
  std::size_t best = std::max<std::size_t>(2, typed.size() / 3) + 1;
  std::string closest;
  for (const std::string& name : names) {
    const bool is_part = typed.size() >= kShortestPart && name.find(typed) != std::string::npos;
    std::size_t distance = std::min(editDistance(typed, name), is_part ? 2 : best);
    if (distance == 2 && std::ranges::is_permutation(typed, name)) {
      distance = 1;  // Two swapped letters are one slip.
    }
    if (distance < best) {
      best = distance;
      closest = name;
    }
  }
  return closest.empty() ? "" : " " + tr("Did you mean {}?", closest);
}

}  // namespace sharklab::cli
