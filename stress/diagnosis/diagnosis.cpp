#include "stress/diagnosis/diagnosis.hpp"

#include <algorithm>
#include <unordered_set>

#include "stress/diagnosis/edge_inputs.hpp"

namespace sharklab::stress {
namespace {

using generators::kFullSize;
using generators::Strategy;

constexpr int kSmallInputs = 1500;
constexpr int kMediumSize = 16;
constexpr std::size_t kMostNumbers = 170;  ///< Of a routine probe: even a slow program is quick on these.
constexpr int kMissesAllowed = 3;

/// A probe is useful if it adds evidence or parts two suspects.
enum class Ask { kAlways, kIfUseful };

/// Chooses inputs, runs the suspects on each in this process, and runs the program on those that are worth
/// it.
class Diagnoser {
 public:
  Diagnoser(const BuiltInProblem& problem, const Probe& probe) : problem_(problem), probe_(probe) {
    for (const Variation variation : problem.variations()) {
      result_.matches.push_back({variation});
    }
  }

  Diagnosis run(const std::string& failing_input) {
    consider(failing_input, Ask::kAlways);
    std::erase_if(result_.matches, [](const Suspect& suspect) { return suspect.wrong_probes == 0; });
    probeEveryShape();
    probeSmallInputs();
    probeEdges(failing_input);
    probeLargeInputs();
    probeNeighbours(failing_input);
    std::erase_if(result_.matches, [&](const Suspect& suspect) {
      return !result_.finished || suspect.wrong_probes < kWrongProbesNeeded;
    });
    return result_;
  }

 private:
  bool isOpen() {
    result_.finished = result_.finished && (result_.matches.empty() || !probe_.stopped());
    return result_.finished && !result_.matches.empty();
  }

  static bool lacksEvidence(const Suspect& suspect) { return suspect.wrong_probes < kWrongProbesNeeded; }

  bool needsEvidence() { return isOpen() && std::ranges::any_of(result_.matches, lacksEvidence); }

  /// Returns whether it probed.
  bool consider(const std::string& input, Ask ask = Ask::kIfUseful) {
    if (!isOpen() || probe_.skips(input) || !seen_.insert(std::hash<std::string>{}(input)).second) {
      return false;
    }
    const std::string right = problem_.solve(input);
    std::vector<std::optional<std::string>> predictions;
    bool is_useful = ask == Ask::kAlways;
    for (const Suspect& suspect : result_.matches) {
      predictions.push_back(problem_.runMistaken(input, suspect.variation));
      is_useful = is_useful || predictions.back() != predictions.front() ||
                  (predictions.back().value_or(right) != right && lacksEvidence(suspect));
    }
    if (!is_useful) {
      return false;
    }
    const std::optional<std::string> output = probe_.output(input);
    if (!output && (!isOpen() || probe_.skips(input))) {
      return false;
    }
    result_.probes += output ? 1 : 0;
    std::vector<Suspect> remaining;
    for (std::size_t index = 0; index < predictions.size(); ++index) {
      // A crash or a hang that the suspect shares is no evidence, for it or against it.
      if (predictions[index] ? printed(output, *predictions[index]) : !output) {
        remaining.push_back(result_.matches[index]);
        remaining.back().wrong_probes += predictions[index].value_or(right) != right ? 1 : 0;
      }
    }
    result_.matches = std::move(remaining);
    return true;
  }

  /// A limit of 101 looks like a limit of 100 on nearly every input, but not at the edge of where that fails.
  void probeEdges(const std::string& failing_input) {
    for (const Suspect& suspect : std::vector(result_.matches)) {
      if (!isOpen()) {
        return;
      }
      const std::string mildest =
          mildestFailure(problem_, suspect.variation, failing_input, [&] { return !isOpen(); });
      consider(mildest, Ask::kAlways);
      for (const std::string& input :
           inputsAtThresholds(problem_, suspect.variation, mildest, [&] { return !isOpen(); })) {
        consider(input, Ask::kAlways);
      }
      for (const std::string& input : nearMisses(problem_, suspect.variation, mildest)) {
        consider(input, Ask::kAlways);
      }
    }
  }

  /// Whether or not a suspect shows on them: a program that fails where the suspect does not has another
  /// fault.
  void probeEveryShape() {
    for (const auto& sample : problem_.info->samples) {
      consider(sample.input, Ask::kAlways);
    }
    for (const Mistake& mistake : problem_.mistakes) {
      if (const std::string witness = problem_.witnessOf(mistake); isAnswered(witness, mistake)) {
        consider(witness, Ask::kAlways);
      }
    }
    for (const Strategy& strategy : problem_.inputs.strategies) {
      for (int draw = 0; draw <= strategy.weight && !strategy.large && isOpen(); ++draw) {
        consider(roomyInput(strategy, draw), Ask::kAlways);
      }
    }
  }

  /// A witness is a corner case of the rules, and so a good probe. That of a crash would only test for
  /// crashes.
  [[nodiscard]] bool isAnswered(const std::string& witness, const Mistake& mistake) const {
    return !witness.empty() && generators::countNumbers(witness) <= kMostNumbers &&
           problem_.runMistaken(witness, {&mistake});
  }

  /// The longer a run, the more likely it parts a mistake from a near twin that is in no catalogue.
  std::string roomyInput(const Strategy& strategy, int draw) {
    for (int size = kFullSize / 2 - draw;; size = size * 2 / 3) {
      std::string input = generators::generate(strategy, ++seed_, size);
      if (size == 0 || generators::countNumbers(input) <= kMostNumbers) {
        return input;
      }
    }
  }

  void probeSmallInputs() {
    const std::vector<Strategy>& strategies = problem_.inputs.strategies;
    for (int index = 0; index < kSmallInputs && (needsEvidence() || (isOpen() && result_.matches.size() > 1));
         ++index) {
      if (const Strategy& strategy = strategies[index % strategies.size()]; !strategy.large) {
        consider(generators::generate(strategy, ++seed_, 1 + index % kMediumSize));
      }
    }
  }

  /// For a mistake that needs room. Each strategy keeps its turn for as long as it brings evidence.
  void probeLargeInputs() {
    for (const int size : {kFullSize / 2, kFullSize}) {
      std::vector<int> misses(problem_.inputs.strategies.size(), 0);
      while (needsEvidence() && std::ranges::min(misses) < kMissesAllowed) {
        for (std::size_t index = 0; index < misses.size(); ++index) {
          const Strategy& strategy = problem_.inputs.strategies[index];
          if (strategy.large && size < kFullSize) {
            misses[index] = kMissesAllowed;
          } else if (misses[index] < kMissesAllowed && needsEvidence()) {
            misses[index] = consider(generators::generate(strategy, ++seed_, size)) ? 0 : misses[index] + 1;
          }
        }
      }
    }
  }

  void probeNeighbours(const std::string& failing_input) {
    if (!needsEvidence()) {
      return;
    }
    for (const std::string& change : problem_.inputs.neighbours(failing_input, 10 * kWrongProbesNeeded)) {
      if (needsEvidence()) {
        consider(change);
      }
    }
  }

  const BuiltInProblem& problem_;
  const Probe& probe_;
  Diagnosis result_;
  std::unordered_set<std::size_t> seen_;
  std::uint64_t seed_ = 0;
};

}  // namespace

Diagnosis diagnose(const BuiltInProblem& problem, const std::string& failing_input, const Probe& probe) {
  return Diagnoser(problem, probe).run(failing_input);
}

}  // namespace sharklab::stress
