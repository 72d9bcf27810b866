#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "stress/custom/draws/draws.hpp"
#include "stress/custom/helper_program.hpp"
#include "stress/judge/task.hpp"

namespace sharklab::stress {

/// The user's generator: a program that gets a seed and prints an input. Must outlive its shrink plans.
class UserGenerator {
 public:
  /// `part` must outlive it.
  UserGenerator(const GeneratorPart& part, const CustomParts& parts, std::uint64_t run_seed);

  /// The seed for the search's case `index`.
  [[nodiscard]] std::uint64_t seedAt(std::uint64_t index) const;
  [[nodiscard]] Case caseOf(std::uint64_t seed) const;
  [[nodiscard]] bool ignoresItsSeed() const { return ignores_its_seed_; }
  [[nodiscard]] const GeneratorPart& part() const { return part_; }
  [[nodiscard]] const std::string& name() const { return program_->name(); }
  [[noreturn]] void fail(std::string_view message, std::uint64_t seed) const;

  /// Through its draws where they can be recorded, and otherwise by trying further seeds. Requires a case
  /// that it printed.
  [[nodiscard]] ShrinkPlan planShrinking(const Case& failing, bool is_text_next) const;

 private:
  [[nodiscard]] bool hasRecorder() const;
  [[nodiscard]] bool printsTheSameAlways() const;
  [[nodiscard]] std::optional<Recording> runWith(const Script& script) const;
  [[nodiscard]] std::optional<Recording> recordingOf(const Case& failing) const;
  [[nodiscard]] generators::ShrinkPass furtherSeedsPass() const;

  const GeneratorPart& part_;
  std::unique_ptr<HelperProgram> program_;
  std::uint64_t run_seed_;
  /// kReseed for one whose own draws do not follow from the seed.
  Script::Mode mode_ = Script::Mode::kRun;
  bool ignores_its_seed_ = false;
};

}  // namespace sharklab::stress
