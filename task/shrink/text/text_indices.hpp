#pragma once

#include <vector>

#include "task/shrink/text/text_lists.hpp"

namespace sharklab::task {

/// Guesses which columns point into a list, from the range of their values: the likeliest first. One guess is
/// that none does, unless nothing else would be left of the list.
std::vector<Indices> indicesInto(const TextTable& table, const Outline& outline, const TextList& list);

}  // namespace sharklab::task
