// The places at which a running program can choose between several versions of its text.
#pragma once

#include <vector>

#include "runner/parse/tree.hpp"

namespace sharklab::runner {

/// Simple statements, tests and first values, in the order of the text. None holds another, or a statement,
/// or one of the usual calls that opens files or starts programs.
std::vector<const Node*> sitesOf(const Tree& tree);

}  // namespace sharklab::runner
