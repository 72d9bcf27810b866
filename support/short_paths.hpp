// Pages and reports are shared, and should not say where their author keeps things.
#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

namespace sharklab {

/// Makes the paths in a text relative: to the working folder if they are in it, or else to the folder that
/// the user named. What is left of the home folder becomes "~".
class ShortPaths {
 public:
  ShortPaths() = default;
  /// The files and folders on the command line. An empty one is passed over.
  ShortPaths(const std::vector<std::string>& programs, const std::vector<std::string>& other_files);

  [[nodiscard]] std::string operator()(std::string text) const;

 private:
  void shorten(const std::filesystem::path& folder, const std::string& replacement = "");

  std::vector<std::pair<std::string, std::string>> prefixes_;  ///< And their replacements; longest first.
};

}  // namespace sharklab
