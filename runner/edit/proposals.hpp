// The edits that undo the slips which people make in one line.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "runner/edit/edit.hpp"

namespace sharklab::runner {

/// For the sites that lie on one of `lines`. A text in quotes is tried as each of `answer_words`.
std::vector<Edit> proposeEdits(const Tree& tree, const std::set<int>& lines,
                               const std::vector<std::string>& answer_words);

}  // namespace sharklab::runner
