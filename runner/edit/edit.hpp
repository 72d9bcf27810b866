// A small change to a program's source.
#pragma once

#include <string>

#include "runner/parse/tree.hpp"

namespace sharklab::runner {

struct Edit {
  /// What it would mend, from the slips that people make most often to those that they make least.
  enum class Kind {
    kBound,     ///< `<` for `<=`, or a number that is off by one.
    kOperator,  ///< Also `min` for `max`, `break` for `continue`, and `true` for `false`.
    kValue,     ///< A text, or a number that stands for "very large".
    kRemoval,   ///< Of a statement or an operand.
    kBranch,    ///< A test gives the other outcome, or always the same.
    kAddition,  ///< Something is missing, such as a `+ 1` or a modulus.
    kName,      ///< The wrong variable.
  };

  Kind kind = Kind::kBound;
  const Node* site = nullptr;  ///< The statement or whole expression that holds `node`.
  const Node* node = nullptr;
  std::string replacement;  ///< For the text of `node`.

  /// The text of a node that holds `node`, with the change made.
  [[nodiscard]] std::string appliedTo(const Node& outer, const Tree& tree) const {
    const Source& source = tree.source();
    return std::string(source.text({outer.span.begin, node->span.begin}))
        .append(replacement)
        .append(source.text({node->span.end, outer.span.end}));
  }
};

}  // namespace sharklab::runner
