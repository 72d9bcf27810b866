// Builds, kept by content in $XDG_CACHE_HOME/sharklab (by default ~/.cache/sharklab).
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "runner/run.hpp"

namespace sharklab::runner {

class Supervisor;

struct Recipe {
  std::map<std::string, std::string> files;  ///< Names and contents.
  std::vector<std::string> command;          ///< Runs in a folder that holds those files.
  /// False if the command may read files that it does not list, as make rules, in headers.d.
  bool cacheable = true;
};

struct Build {
  std::filesystem::path folder;
  /// Where the cache cannot be written, this keeps the folder in being and then removes it.
  std::shared_ptr<Supervisor> keeper;
  std::vector<std::filesystem::path> files;  ///< All that is below the folder.
  std::string dialect_option = {};           ///< Such as -std=gnu++14, where the source builds only with it.

  /// Throws Error if any of the files has gone.
  void requireWhole() const;
};

/// Throws CompileError, Error or Interrupted.
Build buildCached(const Recipe& recipe);

}  // namespace sharklab::runner
