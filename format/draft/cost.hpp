// The length, in bits, of a description of the samples by a layout. The values cost the same under every
// layout and are left out. What is rare in statements costs more, and so does what a layout leaves
// unexplained.
#pragma once

#include "format/draft/match.hpp"

namespace sharklab::format::draft {

/// To write the layout down, from `first_step` on.
double layoutBits(const Layout& layout, int first_step = 0);

/// To say what it leaves open: counts that no value states, kinds of word, and the lines of a `one of`.
double sampleBits(const Layout& layout, const DraftMatch& found);

/// For values that stand where a size would, and size nothing. Requires a finished layout.
double idleBits(const Layout& layout, const DraftMatch& found);

}  // namespace sharklab::format::draft
