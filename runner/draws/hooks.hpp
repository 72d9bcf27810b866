// Lets a C or C++ generator's draws be recorded and replayed, without a change to any of its files.
#pragma once

#include "runner/toolchain/build_cache.hpp"

namespace sharklab::runner {

/// Links helpers/sharklab_draws.c into the build, and sends rand() through it.
void addDrawRecorder(Recipe& recipe);

/// As buildCached(). For C++ that has the recorder: the source is preprocessed first, and the random
/// functions of the libraries that it includes get a first line that calls the recorder.
Build buildWithDrawHooks(const Recipe& recipe);

}  // namespace sharklab::runner
