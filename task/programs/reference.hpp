#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "task/programs/comparer.hpp"
#include "task/programs/first_reason.hpp"

namespace sharklab::task {

/// The program that gives the right answers, and how far they can be trusted. On inputs that the user chose,
/// it must answer. A format's inputs can be beyond a brute force, and a folder's beyond what its authors
/// tried: those go without an answer.
class Reference final : public Comparer {
 public:
  /// Adapts the program to the problem's first inputs. Throws Error if it can tell nothing.
  Reference(std::shared_ptr<const TaskSpec> spec, std::shared_ptr<HelperProgram> program,
            std::unique_ptr<Checker> checker, const TrialInputs& inputs);

  [[nodiscard]] bool givesAnswers() const override { return true; }
  [[nodiscard]] bool hasOneAnswer() const override { return !checker_; }
  [[nodiscard]] bool needsAnswer() const override {
    return !isUsers() || (spec_->description && spec_->description->is_guessed);
  }
  std::optional<std::string> answer(const std::string& input) override;
  bool isUnreliable(const std::string& input, const std::string& answer) override;
  bool vouchesFor(const std::string& input) override;
  void confirm(const std::string& input, const std::string& answer) override;
  std::optional<std::string> contradiction(const Case& pair) override;
  [[nodiscard]] std::vector<std::int64_t> constants() const override {
    return program_->program().constants();
  }
  [[nodiscard]] Notes notes() const override;
  [[nodiscard]] const runner::Program& program() const { return program_->program(); }

 private:
  [[nodiscard]] bool isUsers() const { return spec_->references.front().is_users; }
  [[nodiscard]] bool getsOnlyUsersInputs() const;
  std::optional<std::string> quickAnswer(const std::string& input);
  std::optional<std::string> difference(const std::string& input, std::string_view expected,
                                        std::string_view actual);
  std::optional<std::string> answerIfInReach(const std::string& input);
  void buildOthers();
  void buildSanitized();
  std::optional<Note> objectionToInput(const std::string& input);
  runner::Fault findingOn(const std::string& input);
  std::optional<std::string> objectionOfSanitizers(const std::string& input);
  std::optional<std::string> objectionOfOthers(const std::string& input, const std::string& expected);
  void requireReading(const std::vector<std::string>& inputs);
  void requireSomeOutput(const TrialInputs& inputs);
  void requireAnswerOnStandardOutput(const std::vector<std::string>& inputs);

  std::shared_ptr<HelperProgram> program_;
  std::string trial_input_;  ///< One that it has answered.

  std::mutex mutex_;
  /// By the hash of an input on which a program has failed: its answer, or nothing if that is unreliable.
  std::map<std::size_t, std::optional<std::string>> settled_;
  std::map<std::size_t, bool> vouched_;          ///< By the same hash.
  std::optional<std::size_t> shortest_overrun_;  ///< In bytes.
  double slowest_answer_ = 0;                    ///< In seconds.

  std::once_flag others_built_;
  std::once_flag sanitized_built_;
  std::unique_ptr<runner::Program> sanitized_;
  std::vector<std::string> answered_rightly_;  ///< Inputs that came with the answer that it gives.
  /// Those with undefined behavior on such an input, as when a hash overflows on purpose.
  std::set<int> harmless_lines_;
  std::vector<std::unique_ptr<HelperProgram>> others_;
  FirstReason unanswered_;
  FirstReason unreliable_;
  FirstReason unvouched_;
};

}  // namespace sharklab::task
