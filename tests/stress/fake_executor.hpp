// A program that is a function, for tests that start no process.
#pragma once

#include <atomic>
#include <functional>
#include <string>

#include "stress/judge/judge.hpp"

namespace sharklab::stress {

inline runner::Run printing(std::string output) {
  return {.output = std::move(output)};
}

class FakeExecutor : public runner::Executor {
 public:
  using Behavior = std::function<runner::Run(const std::string& input)>;

  explicit FakeExecutor(const Behavior& behavior) : when_fresh(behavior), when_warm(behavior) {}

  runner::Run run(const runner::Request& request) override {
    ++fresh_runs;
    return when_fresh(std::string(request.input));
  }
  std::optional<runner::Run> runWarm(const runner::Request& request) override {
    return is_warm_ ? std::optional(when_warm(std::string(request.input))) : std::nullopt;
  }
  void stopRunningWarm() override { is_warm_ = false; }
  [[nodiscard]] bool runsWarm() const override { return is_warm_; }
  [[nodiscard]] double longestWarmSeconds() const override { return 1; }
  [[nodiscard]] const runner::Limits& limits() const override { return limits_; }
  [[nodiscard]] double briefSeconds() const override { return 0.1; }
  [[nodiscard]] bool isJudgedByOutput() const override { return true; }
  [[nodiscard]] runner::Fault faultIn(const runner::Run& run) const override {
    if (run.ending == runner::Ending::kCpuLimit) {
      return {runner::Verdict::kTimeLimit};
    }
    return {run.succeeded() ? runner::Verdict::kPass : runner::Verdict::kRuntimeError};
  }

  Behavior when_fresh;
  Behavior when_warm;
  std::atomic<int> fresh_runs = 0;

 private:
  runner::Limits limits_{.cpu_seconds = 2};
  std::atomic<bool> is_warm_ = true;
};

/// Case k is the number k.
class CountingInputs : public Inputs {
 public:
  using Inputs::Inputs;

  [[nodiscard]] bool makesCases() const override { return true; }
  std::optional<Case> caseAt(std::uint64_t index) override { return Case{std::to_string(index), "counting"}; }
  ShrinkPlan planShrinking(const Case& /*failing*/) override { return plan; }

  ShrinkPlan plan;
};

/// The answer is the input itself.
class EchoOracle : public Oracle {
 public:
  [[nodiscard]] bool givesAnswers() const override { return true; }
  std::optional<std::string> answer(const std::string& input) override { return input; }
  bool isUnreliable(const std::string& input, const std::string& /*answer*/) override {
    return input == "13";
  }
};

inline Task echoTask(GivenCases given = {}) {
  return {.inputs = std::make_shared<CountingInputs>(std::move(given)),
          .oracle = std::make_shared<EchoOracle>()};
}

}  // namespace sharklab::stress
