#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "task/programs/helper_program.hpp"
#include "task/shrink/draws/draws.hpp"
#include "task/task.hpp"

namespace sharklab::task {

/// The user's generator: a program that gets a seed and prints an input. Must outlive its shrink plans.
class UserGenerator {
 public:
  /// `generator` must outlive it.
  UserGenerator(const GeneratorSpec& generator, const TaskSpec& spec);

  /// The seed for the search's case `index`.
  [[nodiscard]] std::uint64_t seedAt(std::uint64_t index) const;
  [[nodiscard]] Case caseOf(std::uint64_t seed) const;
  /// One that has tests of its own answers any other seed with one of them, drawn anew. This leaves only the
  /// first `count` to choose from.
  void varyFirstTests(std::size_t count) { varied_tests_ = count; }

  [[nodiscard]] bool ignoresItsSeed() const { return ignores_its_seed_; }
  [[nodiscard]] const GeneratorSpec& spec() const { return spec_; }
  [[nodiscard]] const std::string& name() const { return program_->name(); }
  [[noreturn]] void fail(std::string_view message, std::uint64_t seed) const;

  /// Through its draws where they can be recorded, and otherwise by trying further seeds. Requires a case
  /// that it printed. With a validator, the caller checks the candidates and goes on to shrink the text.
  [[nodiscard]] ShrinkPlan planShrinking(const Case& failing, bool has_validator) const;

 private:
  [[nodiscard]] bool hasRecorder() const;
  [[nodiscard]] bool isVariedTest(std::uint64_t seed) const;
  [[nodiscard]] std::string argumentFor(std::uint64_t seed) const;
  [[nodiscard]] Script::Mode modeFor(std::uint64_t seed) const;
  [[nodiscard]] bool printsTheSameAlways() const;
  [[nodiscard]] std::vector<std::string> naturalInputs(const Case& failing) const;
  [[nodiscard]] std::optional<DrawnInput> runWith(const Script& script) const;
  [[nodiscard]] std::optional<DrawnInput> recordingOf(const Case& failing) const;
  [[nodiscard]] generators::ShrinkPass furtherSeedsPass() const;

  const GeneratorSpec& spec_;
  std::unique_ptr<HelperProgram> program_;
  std::uint64_t run_seed_;
  std::size_t varied_tests_;
  /// kReseed for one whose own draws do not follow from the seed.
  Script::Mode mode_ = Script::Mode::kRun;
  bool ignores_its_seed_ = false;
};

}  // namespace sharklab::task
