// One source that holds many edits, so that one build serves to try them all. Each run reads "SITE EDIT FUEL"
// from the scratch file sharklab_edit. A turn of a loop or a call burns one unit of fuel, and a run that has
// none left exits: that stops an edit which hangs at the same point on every machine.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "runner/edit/edit.hpp"

namespace sharklab::runner {

inline constexpr int kOutOfFuelStatus = 97;

struct Switchable {
  struct Version {
    int site = 0;  ///< From 1. With site 0, the program runs as it was written.
    int first_line = 0;
    int last_line = 0;
  };

  std::string text;
  std::vector<Version> versions;  ///< For each edit.
};

/// Leaves out the edits that have no site.
Switchable switchableSource(const Tree& tree, std::span<const Edit> edits);

}  // namespace sharklab::runner
