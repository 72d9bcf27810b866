// Programs tested at home often read input.txt or write output.txt. These are the ways in which a source
// suggests that such a file could be made to stand for a standard stream. All are guesses: runner/local_files
// adopts one only after a run has shown that it is needed and works.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runner/adapt/source.hpp"
#include "support/note.hpp"

namespace sharklab::runner {

enum class Stream { kInput, kOutput };

struct Redirection {
  Stream stream = Stream::kInput;
  /// A name in the program's working folder that leads to the stream. The source then stays as it is.
  std::string link;
  /// For a path that no link can serve, such as an absolute one.
  std::vector<Source::Edit> edits;
  bool replaces_output = false;  ///< As `freopen(..., stdout)` does.
  bool named_as_answer = false;  ///< That, or a name such as output.txt.
  Note note;
  std::optional<Note> baekjoons_rule;  ///< What it breaks there, if anything. Other judges may ask for files.
};

const char* pathOf(Stream stream);

/// The likelier files first, and links before edits. What looks like a log is left out.
std::vector<Redirection> possibleRedirections(const Source& source);

}  // namespace sharklab::runner
