// Drafts a format from sample inputs. docs/format-drafts.md says what it finds.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "format/draft/sample.hpp"
#include "format/format.hpp"

namespace sharklab::format::draft {

/// A statement's samples are far smaller, and the search reads them many times.
inline constexpr std::size_t kMostSampleBytes = std::size_t{1} << 20;

/// The text of a format that parses, accepts every sample, and passes `check`, which throws Error to refuse
/// one. Throws Error if there is none. Requires at least one sample.
std::string draftFormat(std::span<const SampleText> samples, const std::function<void(const Format&)>& check);

}  // namespace sharklab::format::draft
