// What the page's template needs of the user's own run.
#pragma once

#include <kainjow/mustache.hpp>

#include "stress/inspection.hpp"

namespace sharklab::stress {

/// All of it is plain text, which the template escapes. A part that is empty is left out.
kainjow::mustache::data ownRunData(const Inspection& inspection);

}  // namespace sharklab::stress
