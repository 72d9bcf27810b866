#include "stress/diagnosis/explanation.hpp"

#include "stress/diagnosis/diagnosis.hpp"
#include "stress/replay/replay.hpp"
#include "stress/replay/replay_page.hpp"
#include "stress/replay/replay_text.hpp"
#include "support/messages.hpp"

namespace sharklab::stress {
namespace {

constexpr std::size_t kMostChanges = 60;

std::vector<Explanation::Match> matchesOf(const Diagnosis& diagnosis) {
  std::vector<Explanation::Match> matches;
  for (const auto& [variation, telling_probes] : diagnosis.matches) {
    const Mistake& mistake = *variation.mistake;
    if (!matches.empty() && matches.back().id == mistake.id) {
      matches.back().variant.clear();
    } else {
      matches.push_back({std::string(mistake.id), std::string(mistake.summary), std::string(mistake.rule),
                         variation.variant->label, diagnosis.probes, telling_probes});
    }
  }
  return matches;
}

void addEvents(Explanation& explanation, const Problem& problem, const std::string& input) {
  const Facts facts = problem.measure(input);
  for (std::size_t index = 0; index < problem.events.size(); ++index) {
    if (facts.events[index]) {
      explanation.events.push_back(translated(problem.events[index].description));
    }
  }
}

void tryChanges(Explanation& explanation, const Problem& problem, const std::string& input,
                const Probe& probe) {
  for (const generators::Neighbour& change : problem.inputs.neighbours(input, kMostChanges)) {
    const std::optional<std::string> output = probe.stopped() ? std::nullopt : probe.output(change.input);
    if (!output && probe.stopped()) {
      return;
    }
    ++explanation.changes_tried;
    if (printed(output, problem.solve(change.input))) {
      explanation.curing_changes.push_back(change.description);
    }
  }
}

}  // namespace

Explanation explain(const Problem& problem, const std::string& minimal_input, const Probe& probe,
                    std::optional<OwnRun> own) {
  Explanation explanation;
  std::optional<Variation> variation;
  if (probe.wrong_answer) {
    const Diagnosis diagnosis = diagnose(problem, minimal_input, probe);
    explanation.search = diagnosis.finished ? Explanation::Search::kFinished : Explanation::Search::kStopped;
    explanation.matches = matchesOf(diagnosis);
    if (!diagnosis.matches.empty()) {
      variation = diagnosis.matches.front().variation;
    }
  }
  if (!variation) {
    addEvents(explanation, problem, minimal_input);
    tryChanges(explanation, problem, minimal_input, probe);
  }
  Replay replay = makeReplay(problem, minimal_input, variation);
  replay.own = std::move(own);
  explanation.short_replay = shortReplay(replay);
  explanation.replay_page = replayPage(replay);
  return explanation;
}

}  // namespace sharklab::stress
