// Turns a source file, as its author saved it, into a copy that builds. Line numbers stay as they were. Each
// change that the judge would not make adds a note for the author.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "runner/adapt/source.hpp"
#include "support/note.hpp"

namespace sharklab::runner {

/// The name of the copy, without its extension. Compilers and crash reports mention it.
inline constexpr std::string_view kCopyStem = "sharklab_copy";

/// The same program in UTF-8.
Source readSource(std::string_view bytes, Syntax syntax, Notes& notes);

/// For a source that does not build as it is. Returns whether it changed anything.
bool repair(Source& source, Notes& notes);
void enableDisabledMain(Source& source, Notes& notes);
/// Renames the globals that `errors`, from GCC, show to clash with its library. Returns whether there were
/// any.
bool renameClashes(Source& source, std::string_view errors, Notes& notes);

/// The class to run, with its package; empty if there is no main method. Frees the source from its file name.
/// The notes are on Baekjoon's rules.
std::string findJavaMain(Source& source, Notes& notes);

}  // namespace sharklab::runner
