// What a problem that is not built in is made of.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "format/format.hpp"
#include "generators/input_space.hpp"
#include "runner/build/compile.hpp"
#include "runner/comparison.hpp"

namespace sharklab::stress {

struct OwnFormat {
  format::Format format;
  generators::InputSpace inputs;
};

struct GeneratorPart {
  std::string path;
  std::string origin = "generator";  ///< Of its cases.
  std::vector<std::string> arguments{std::string(runner::kSeedSlot)};
  bool is_searched = true;  ///< False for one that takes no seed, and prints one fixed input.
  /// The arguments that give the problem's own tests, which run as its worst cases. It gets no others, since
  /// it may take a size from one, or an entry of a table.
  std::vector<std::uint64_t> test_seeds;
};

/// A path is empty where there is no such part.
struct CustomParts {
  std::string name;  ///< Of a problem that came as a folder.
  std::string title;
  std::optional<OwnFormat> format;
  std::vector<GeneratorPart> generators;
  /// The first gives the answers. Only a folder has more, and those check its word against a program.
  std::vector<std::string> references;
  std::string checker;
  std::string validator;
  std::vector<std::filesystem::path> fixed_cases;  ///< Input files.
  runner::Comparison comparison;
  /// Whether the checker must see no blank at the end of a line, and no final line break.
  bool checker_wants_tidy_ends = false;
  /// Adds what one of the problem's programs, or one under test, needs to build.
  std::function<void(const std::filesystem::path&, runner::ProgramOptions&)> configure =
      [](const std::filesystem::path&, runner::ProgramOptions&) {};
  std::vector<std::string> notes;

  std::string strategy;           ///< The only one to search with. It exists.
  std::optional<double> seconds;  ///< The time limit of these programs.
  bool warm = true;
  bool only_given_inputs = false;

  /// The user did not write a folder's programs, and cannot be asked to mend them. So a case on which one of
  /// them fails is left out, where the user's own would end the run.
  std::set<std::string> programs_of_folder;

  [[nodiscard]] bool isOfFolder(const std::string& program) const {
    return programs_of_folder.contains(program);
  }
  [[nodiscard]] bool hasFolder() const { return !name.empty(); }
  [[nodiscard]] bool hasOwnGenerator() const {
    return !generators.empty() && !isOfFolder(generators.front().path);
  }
};

}  // namespace sharklab::stress
