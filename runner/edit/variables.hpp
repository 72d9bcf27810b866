// What an edit must know of a program's values, so that the edited program still builds and makes sense.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "runner/parse/tree.hpp"

namespace sharklab::runner {

/// Written out, or as a power. It is likely to mean "large enough".
bool isLargeNumber(const Node& expression);

class ProgramVariables {
 public:
  explicit ProgramVariables(const Tree& tree);

  /// In Python, going by how it is used.
  [[nodiscard]] bool isWholeNumber(const Node& expression) const;
  /// False for a variable that is declared without a value, which Java lets no one read until it has one.
  [[nodiscard]] bool startsWithValue(const Node& name) const;
  /// One use of each variable that may stand in the place of an expression of `site`, the nearest first.
  [[nodiscard]] std::vector<const Node*> fitting(const Node& expression, const Node& site) const;
  /// The others of its class and type, in C and Java.
  [[nodiscard]] std::vector<std::string> fieldsBeside(const Node& field) const;

 private:
  void markLarge(const Node& number);
  [[nodiscard]] std::string typeOf(const Node& expression) const;
  [[nodiscard]] bool isVisible(const Node& use, const Node& at, const Node& site) const;

  bool is_typed_;
  std::map<int, const Node*> declarations_;
  std::map<int, std::string> guessed_types_;
  std::set<int> large_;  ///< Those that are given a large number.
  std::vector<const Node*> uses_;
};

}  // namespace sharklab::runner
