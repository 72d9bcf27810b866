// What the pages' templates need of the user's own run. All of it is plain text, which a template escapes.
#pragma once

#include <kainjow/mustache.hpp>

#include <string>
#include <string_view>

#include "stress/inspection.hpp"

namespace sharklab::stress {

/// The partial that draws a proseData().
constexpr const char* kProsePartial =
    "{{#pieces}}{{words}}{{#code}}<code>{{code}}</code>{{/code}}{{/pieces}}";

/// Pieces of text, each followed by the code that stood between the next two backticks, if any.
kainjow::mustache::data proseData(std::string_view prose);

/// A part that is empty is left out.
kainjow::mustache::data ownRunData(const Inspection& inspection, const std::string& right_answer);

}  // namespace sharklab::stress
