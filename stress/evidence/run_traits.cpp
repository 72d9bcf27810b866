#include "stress/evidence/run_traits.hpp"

#include <set>

#include "runner/tracer.hpp"
#include "stress/problem.hpp"
#include "support/text.hpp"
#include "support/text_encoding.hpp"
#include "task/programs/reference.hpp"

namespace sharklab::stress {
namespace {

constexpr std::size_t kMostQuotedBytes = 70;
/// On a quiet machine, and reckoned from counts.
constexpr double kSecondsForOneReferenceRun = 0.1;
constexpr double kSecondsForReference = 1;

/// Gives the lines of `program` that run on a case.
auto linesRunBy(const runner::Program& program) {
  return remembered([tracer = std::make_shared<runner::Tracer>(program),
                     seconds = std::make_shared<double>()](const Case& tried) {
    const runner::Traced traced =
        tracer->traceCounted(tried.input, runner::Watch::kLines, kSecondsForOneReferenceRun);
    *seconds += traced.counted_seconds;
    if (traced.was_stopped || !traced.run.succeeded() || *seconds > kSecondsForReference) {
      throw Error(tr("the reference could not be traced"));
    }
    std::set<int> lines;
    for (const auto& [from, to] : traced.recording.edges) {
      lines.insert(to);
    }
    return lines;
  });
}

}  // namespace

Traits eventTraits(const BuiltInProblem& rules) {
  const auto events_of =
      remembered([&rules](const Case& tried) { return rules.measure(tried.input).events; });
  Traits traits;
  for (std::size_t index = 0; index < rules.events.size(); ++index) {
    traits.push_back({translated(rules.events[index].description),
                      [events_of, index](const Case& tried) { return events_of(tried)[index]; }});
  }
  return traits;
}

Traits answerTraits(Oracle& oracle, const Case& shrunk) {
  if (!shrunk.expected || !oracle.hasOneAnswer() || splitWords(*shrunk.expected).size() != 1) {
    return {};
  }
  const std::string answer(trimmed(*shrunk.expected));
  const auto has_answer = remembered([&oracle, answer](const Case& tried) {
    return trimmed(tried.expected ? *tried.expected : oracle.answer(tried.input).value_or("")) == answer;
  });
  return {{tr("the right answer is `{}`", printable(answer, kMostQuotedBytes)), has_answer}};
}

Traits branchTraits(const Oracle& oracle, const Sample& sample) {
  const auto* const reference = dynamic_cast<const task::Reference*>(&oracle);
  if (reference == nullptr || !runner::canBeTraced(reference->program().language())) {
    return {};
  }
  const runner::Program& program = reference->program();
  const auto lines_of = linesRunBy(program);
  std::set<int> lines;
  for (const Sampled& sampled : sample) {
    const std::set<int>& run = lines_of(sampled.tried);
    lines.insert(run.begin(), run.end());
  }
  const std::vector<std::string_view> source = splitLines(program.builtText());
  Traits traits;
  for (const int line : lines) {
    const std::string_view text = line >= 1 && line <= std::ssize(source) ? trimmed(source[line - 1]) : "";
    if (text.find_first_not_of(" {}();") != std::string_view::npos) {
      traits.push_back({tr("{} runs its line {} (`{}`)", printable(program.path().filename().string()), line,
                           printable(text, kMostQuotedBytes)),
                        [lines_of, line](const Case& tried) { return lines_of(tried).contains(line); }});
    }
  }
  return traits;
}

}  // namespace sharklab::stress
