// A user's program, built and ready to run.
#pragma once

#include <atomic>
#include <deque>
#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "runner/compile/compile.hpp"
#include "runner/executor.hpp"
#include "runner/run.hpp"
#include "runner/warm/warm_runner.hpp"

namespace sharklab::runner {

/// Whether a program's `position`th warm run is repeated in a fresh process: 0, 3, 15, 63 and so on, then a
/// steady few. That is often enough to catch a warm runner that misleads, and seldom enough to cost little.
bool isDoubleChecked(std::uint64_t position);

class Program final : public Executor {
 public:
  /// Builds it. Throws CompileError, Error or Interrupted.
  Program(std::filesystem::path path, ProgramOptions options);
  Program(std::filesystem::path path, ProgramOptions options, Compiled compiled);

  Run run(const Request& request) override;
  std::optional<Run> runWarm(const Request& request) override;
  void stopRunningWarm() override { warm_ = false; }
  [[nodiscard]] bool runsWarm() const override { return warm_; }
  [[nodiscard]] double longestWarmSeconds() const override;
  [[nodiscard]] const Limits& limits() const override { return compiled_.fresh.limits; }
  [[nodiscard]] double briefSeconds() const override;
  [[nodiscard]] std::vector<std::int64_t> constants() const override { return compiled_.constants; }
  [[nodiscard]] Fault faultIn(const Run& run) const override;
  [[nodiscard]] bool isJudgedByOutput() const override {
    return options_.variant != BuildVariant::kSanitized;
  }

  [[nodiscard]] bool hasWarmRunner() const { return compiled_.warm.has_value(); }

  /// The same program under ASan, UBSan and libstdc++'s assertions. Null if the language has no such build.
  [[nodiscard]] std::unique_ptr<Program> sanitized() const;
  /// Built from a changed builtText(). Throws as the constructor does.
  [[nodiscard]] std::unique_ptr<Program> withText(std::string text) const;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] const std::filesystem::path& buildFolder() const { return compiled_.build.folder; }
  [[nodiscard]] const std::string& builtText() const { return compiled_.recipe.files.at(compiled_.copy); }
  [[nodiscard]] const std::string& dialectOption() const { return compiled_.build.dialect_option; }
  [[nodiscard]] const Language& language() const { return *compiled_.language; }
  [[nodiscard]] const ProgramOptions& options() const { return options_; }
  [[nodiscard]] const std::vector<Redirection>& possibleRedirections() const {
    return compiled_.possible_redirections;
  }
  /// What would have to change before submitting.
  [[nodiscard]] const Notes& notes() const { return compiled_.notes; }

 private:
  /// Workers that no thread is using, which take turns. One that throws is not put back.
  template <class Worker>
  class Pool {
   public:
    std::unique_ptr<Worker> take(const Launch& launch);
    void putBack(std::unique_ptr<Worker> worker);

   private:
    std::mutex mutex_;
    std::deque<std::unique_ptr<Worker>> idle_;
    std::uint64_t returns_ = 0;
  };

  std::filesystem::path path_;
  ProgramOptions options_;
  Compiled compiled_;
  Pool<Supervisor> supervisors_;
  Pool<WarmRunner> warm_runners_;
  std::atomic<bool> warm_;
  std::atomic<std::uint64_t> warm_runs_ = 0;
  std::atomic<int> runners_given_up_ = 0;
};

}  // namespace sharklab::runner
