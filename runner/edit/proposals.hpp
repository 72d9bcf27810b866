// The edits that undo the slips which people make in one line.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "runner/edit/edit.hpp"

namespace sharklab::runner {

/// What the right answers suggest.
struct EditHints {
  std::vector<std::string> words;  ///< A text in quotes is tried as each.
  std::optional<int> modulus;
};

/// For the sites that lie on one of `lines`.
std::vector<Edit> proposeEdits(const Tree& tree, const std::set<int>& lines, const EditHints& hints);

}  // namespace sharklab::runner
