// Finds the layout that describes all samples in the fewest bits.
#pragma once

#include <optional>
#include <span>

#include "format/draft/layout.hpp"

namespace sharklab::format::draft {

/// Nothing if a bounded search finds none. It counts work, not time, so every machine finds the same.
/// The layout points into the samples.
std::optional<Layout> searchLayout(std::span<const SampleText> samples);

}  // namespace sharklab::format::draft
