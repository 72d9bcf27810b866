// Turns a source file, as its author saved it, into a copy that builds and reads standard input. Line numbers
// stay as they were. Each change that the judge would not make adds a note for the author.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "runner/adapt/redirection.hpp"
#include "runner/adapt/source.hpp"

namespace sharklab::runner {

using Notes = std::vector<std::string>;

struct Adapted {
  std::string text;
  std::string main_class;  ///< Java's, with its package. Empty if there is no main method.
  Notes notes;
  LocalFiles local_files;
};

Adapted adapt(std::string_view bytes, Syntax syntax, Redirection redirection);

/// The steps, each in a file of its own.
void anchorStandardInputPath(Source& source);
LocalFiles redirectLocalFiles(Source& source, Redirection redirection, Notes& notes);
void enableDisabledMain(Source& source, Notes& notes);
std::string findJavaMain(Source& source, Notes& notes);

/// The #if, #ifdef and #ifndef lines that enclose an offset, outermost first. In an #else part, that line.
std::vector<Span> conditionsAround(const Source& source, std::size_t offset);

}  // namespace sharklab::runner
