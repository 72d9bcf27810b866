// What the single values of a finished layout are for.
#pragma once

#include "format/draft/match.hpp"

namespace sharklab::format::draft {

struct Roles {
  NameSet sizes = 0;             ///< They count lines, values, characters or vertices.
  NameSet integers = 0;          ///< Those that can stand in an expression.
  std::vector<int> length_of;    ///< For each step, the name that gives its words' length, or -1.
  std::vector<int> vertices_of;  ///< For each end of an edge, the name that counts the vertices, or -1.
};

Roles rolesOf(const Layout& layout, const DraftMatch& found);

/// The size that the values of a column at `step` seem to index, from 0 or 1, or else -1.
int indexedSize(const Layout& layout, int step, const Column& column, const DraftMatch& found,
                const Roles& roles);

}  // namespace sharklab::format::draft
