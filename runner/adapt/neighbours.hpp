// The user's other files that a source brings in: modules, headers and classes beside it.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "runner/adapt/source.hpp"

namespace sharklab::runner {

struct Import {
  std::string module;  ///< Of a dotted name in Python, the first part.
  std::string member;  ///< In Python, what follows `from MODULE import`.
  std::string name;    ///< What Python binds, or "*".
  ByteRange statement;
};

/// Of Python and JavaScript.
std::vector<Import> importsOf(const Source& source);

/// Whether it is a well-known module that only computes, reads and prints. A file of that name beside a
/// program is somebody's exercise, such as heapq.py, and is not what the program imports.
bool isSolutionsModule(std::string_view module, Syntax syntax);

/// The files below `folder` that an import of `module` may load, by their paths from there.
std::vector<std::filesystem::path> filesOfModule(const std::string& module, Syntax syntax,
                                                 const std::filesystem::path& folder);

using Folders = std::vector<std::filesystem::path>;

/// The program's own folder, and then those that it may mean by what it adds to Python's `sys.path`.
Folders importFoldersOf(const Source& source, const std::filesystem::path& path);

/// Those that `source` brings in, and those that they do in turn, by their paths from their import folder.
/// For Java these are only candidates: a name may also be that of a library's class.
std::map<std::string, Source> neighboursOf(const Source& source, const std::filesystem::path& path);

}  // namespace sharklab::runner
