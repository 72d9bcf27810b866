// Takes items out of a list, lowers its count, and renumbers the indices that point into it.
#pragma once

#include <cstdint>
#include <vector>

#include "task/shrink/text/text_lists.hpp"

namespace sharklab::task {

/// Above all, what becomes of an index whose item is cut. In a tree, a cut vertex always merges into a
/// neighbour.
enum class CutManner : std::uint8_t {
  kClip,   ///< A range keeps what is left of it, and the values of an array close ranks.
  kDrop,   ///< Its line goes too.
  kMerge,  ///< It follows an edge of the item, or the index that the item itself holds.
  kPrune,  ///< As kClip, but the items are counted in a tree's depth-first order, and only whole branches go.
};

/// Those that make a difference with these indices, the likeliest first.
std::vector<CutManner> mannersFor(const TextList& list, const Indices& indices);

void cutItems(const TextTable& table, const TextList& list, Span items, const Indices& indices,
              CutManner manner, TextDraft& draft);

}  // namespace sharklab::task
