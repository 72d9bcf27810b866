#include "stress/rule_book.hpp"

#include <algorithm>

namespace sharklab::stress {

const Mistake* RuleBook::findMistake(std::string_view id) const {
  const auto found = std::ranges::find(mistakes, id, &Mistake::id);
  return found == mistakes.end() ? nullptr : &*found;
}

std::string RuleBook::witnessOf(const Mistake& mistake) const {
  const std::string label = std::string(mistake.id) + ' ';
  for (std::string_view rest = witnesses; !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    if (line.starts_with(label)) {
      std::string input(line.substr(label.size()));
      std::ranges::replace(input, '/', '\n');
      return input + '\n';
    }
    rest.remove_prefix(std::min(rest.size(), line.size() + 1));
  }
  return {};
}

}  // namespace sharklab::stress
