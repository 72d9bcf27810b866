#include "stress/diagnosis/explanation.hpp"

#include "stress/diagnosis/diagnosis.hpp"
#include "stress/replay/replay.hpp"
#include "stress/replay/replay_page.hpp"
#include "stress/replay/replay_text.hpp"

namespace sharklab::stress {
namespace {

std::vector<Explanation::Match> matchesOf(const Diagnosis& diagnosis) {
  std::vector<Explanation::Match> matches;
  for (const auto& [variation, wrong_probes] : diagnosis.matches) {
    const Mistake& mistake = *variation.mistake;
    if (!matches.empty() && matches.back().id == mistake.id) {
      matches.back().variant.clear();
    } else {
      matches.push_back({std::string(mistake.id), std::string(mistake.summary), std::string(mistake.rule),
                         variation.variant->label, diagnosis.probes, wrong_probes});
    }
  }
  return matches;
}

}  // namespace

Explanation explain(const BuiltInProblem& problem, const std::string& minimal_input, const Probe& probe,
                    std::optional<Inspection> inspection) {
  Explanation explanation;
  std::optional<Variation> variation;
  if (probe.wrong_answer) {
    const Diagnosis diagnosis = diagnose(problem, minimal_input, probe);
    explanation.matches = matchesOf(diagnosis);
    if (!diagnosis.matches.empty()) {
      variation = diagnosis.matches.front().variation;
    }
  }
  Replay replay = makeReplay(problem, minimal_input, variation);
  replay.inspection = std::move(inspection);
  explanation.short_replay = shortReplay(replay);
  explanation.replay_page = replayPage(replay);
  return explanation;
}

}  // namespace sharklab::stress
