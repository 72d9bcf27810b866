#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "runner/verdict.hpp"
#include "stress/custom/first_reason.hpp"
#include "stress/custom/helper_program.hpp"
#include "stress/judge/task.hpp"

namespace sharklab::stress {

/// The program that gives the right answers, and how far they can be trusted. On inputs that the user chose,
/// it must answer. A format's inputs can be beyond a brute force, and a folder's beyond what its authors
/// tried: those go without an answer. Thread-safe once prepared.
class Reference {
 public:
  /// `parts` must outlive it.
  Reference(const CustomParts& parts, Difference difference);

  /// Adapts it to the problem's first inputs, and returns notes. Throws Error if it can tell nothing.
  std::vector<std::string> prepare(const Inputs& inputs);

  /// These do what Task's members of the same names say.
  std::optional<std::string> expected(const std::string& input);
  bool doubts(const std::string& input, const std::string& expected);
  void confirm(const std::string& input, const std::string& expected);
  std::optional<std::string> disputes(const std::string& input, const std::string& expected);

  /// Nothing if it takes more than a moment, or fails.
  std::optional<std::string> quickAnswer(const std::string& input);
  void addLaterNotes(std::vector<std::string>& notes) const;

 private:
  std::optional<std::string> answerIfInReach(const std::string& input);
  std::optional<std::string> objectionOfSanitizers(const std::string& input);
  void buildSecondOpinions();
  runner::Fault findingOn(const std::string& input);
  std::optional<std::string> objectionOfOthers(const std::string& input, const std::string& expected);
  void requireReading(const std::vector<std::string>& inputs);
  void requireAnswerOnStandardOutput(const std::vector<std::string>& inputs);

  const CustomParts& parts_;
  Difference difference_;
  HelperProgram program_;
  bool is_of_folder_;
  bool must_answer_;
  std::string trial_input_;  ///< One that it has answered.

  std::mutex mutex_;
  /// By the hash of an input on which a program has failed: its answer, or nothing if that is in doubt.
  std::map<std::size_t, std::optional<std::string>> settled_;
  std::optional<std::size_t> shortest_overrun_;  ///< In bytes.

  std::once_flag second_opinions_built_;
  std::unique_ptr<runner::Program> sanitized_;
  std::vector<std::string> answered_rightly_;  ///< Inputs that came with the answer that it gives.
  /// Those with undefined behavior on such an input, as when a hash overflows on purpose.
  std::set<int> harmless_lines_;
  std::vector<std::unique_ptr<HelperProgram>> others_;

  FirstReason unanswered_;
  FirstReason doubted_;
};

}  // namespace sharklab::stress
