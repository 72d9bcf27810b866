// Simpler lists of draws. Each function lists variations on one recording, boldest first.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "task/shrink/draws/draws.hpp"

namespace sharklab::task {

/// Changes a copy of the recording's own script.
using DrawEdit = std::function<void(Script&)>;
using DrawEdits = std::vector<DrawEdit>;

/// Runs the generator. Nothing if it fails on these draws.
using Redraw = std::function<std::optional<DrawnInput>(const Script&)>;

/// The first draw of each site, which for the early sites is a size.
DrawEdits lowerFirstDraws(const DrawnInput& recording);
/// Lowers a size and draws all that follows afresh.
DrawEdits redrawTails(const DrawnInput& recording);
/// For a local minimum, such as two things that fail together where one alone seldom does.
DrawEdits redrawTailsManyTimes(const DrawnInput& recording);
DrawEdits zeroBlocks(const DrawnInput& recording);
DrawEdits deleteBlocks(const DrawnInput& recording);
DrawEdits lowerEachDraw(const DrawnInput& recording);
/// For faults that need two values to be equal, or in a certain order.
DrawEdits lowerDrawsTogether(const DrawnInput& recording);

/// The same edits, with all wide draws first raised to their bounds. Fewer terms can then overflow a sum.
DrawEdits afterRaisingValues(DrawEdits edits);

/// Takes the `slot`th early draw for a count, and deletes some of the things that it counts while lowering
/// it. One run with the count lowered by 1 shows which sites those things are drawn at, and how many draws
/// each takes.
DrawEdits deleteCounted(const DrawnInput& recording, std::size_t slot, const Redraw& redraw);

}  // namespace sharklab::task
