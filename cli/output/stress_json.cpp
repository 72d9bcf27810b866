#include <nlohmann/json.hpp>

#include <span>

#include "cli/output/stress_exports.hpp"
#include "support/text.hpp"

namespace sharklab::cli {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kFormat = 1;
constexpr std::size_t kLongestOutput = 1 << 16;

Json textOrNull(const std::string& text) {
  return text.empty() ? Json() : Json(text);
}

Json toJson(const stress::Counterexample& found) {
  return {{"input", found.input},
          {"expected", found.expected ? Json(withoutEndingBlanks(*found.expected)) : Json()},
          {"actual", withoutEndingBlanks(found.actual).substr(0, kLongestOutput)},
          {"detail", found.withFinding(found.detail)},
          {"origin", found.origin},
          {"flaky", found.flaky},
          {"values_before_shrinking", found.words_before_shrinking},
          {"shrink_trials", found.shrink_trials},
          {"file", textOrNull(found.saved_as)},
          {"replay_file", textOrNull(found.replay_saved_as)}};
}

Json toJson(const Notes& notes) {
  Json sentences = Json::array();
  for (const Note& note : notes) {
    sentences.push_back(note.sentence());
  }
  return sentences;
}

Json toJson(const stress::Usage& usage) {
  return {{"cpu_seconds", usage.cpu_seconds},
          {"cpu_limit_seconds", usage.limits.cpu_seconds},
          {"peak_mb", usage.peak_mb},
          {"memory_limit_mb", usage.limits.memory_mb}};
}

Json toJson(const stress::Explanation::Match& match) {
  return {{"id", match.id},         {"summary", match.summary},
          {"rule", match.rule},     {"variant", textOrNull(match.variant)},
          {"probes", match.probes}, {"telling_probes", match.wrong_probes}};
}

Json diagnosisOf(const stress::Explanation& explanation) {
  if (explanation.matches.empty()) {
    return {};
  }
  Json diagnosis = toJson(explanation.matches.front());
  Json& others = diagnosis["alternatives"] = Json::array();
  for (const auto& match : std::span(explanation.matches).subspan(1)) {
    others.push_back(toJson(match));
  }
  return diagnosis;
}

Json toJson(const stress::CoverageSummary& coverage) {
  Json json{{"cases", coverage.cases}, {"events", Json::object()}, {"extremes", Json::object()}};
  for (const auto& event : coverage.events) {
    json["events"][event.id] = event.cases;
  }
  for (const auto& peak : coverage.peaks) {
    json["extremes"][peak.id] = {{"reached", peak.reached}, {"highest_known", peak.extreme}};
  }
  return json;
}

Json toJson(const stress::Departure& departure) {
  return {{"variable", departure.variable},
          {"step", departure.step},
          {"cell", departure.cell.empty() ? Json() : Json(departure.cell)},
          {"expected", std::to_string(departure.state.expected[departure.index])},
          {"actual", departure.state.missing.contains(departure.index)
                         ? Json()
                         : Json(std::to_string(departure.state.actual[departure.index]))},
          {"line", departure.line == 0 ? Json() : Json(departure.line)},
          {"message", departure.sentence}};
}

Json factsOf(const stress::Inspection& inspection) {
  Json facts = Json::array();
  for (const stress::Fact& fact : inspection.facts) {
    facts.push_back({{"id", fact.id}, {"message", fact.sentence}});
  }
  return facts;
}

Json suspectsOf(const stress::Inspection& inspection) {
  Json suspects;
  for (const stress::SuspectLine& suspect : inspection.suspects) {
    suspects.push_back({{"line", suspect.line}, {"text", suspect.text}, {"why", suspect.why}});
  }
  return suspects;
}

template <class Value>
Json toJson(const std::optional<Value>& value) {
  return value ? toJson(*value) : Json();
}

Json toJson(const stress::Result& result) {
  const std::optional<stress::Inspection>& inspection = result.inspection;
  return {{"problem", result.problem},
          {"title", textOrNull(result.title)},
          {"program", textOrNull(result.program.value_or(""))},
          {"verdict", hasVerdict(result) ? Json(runner::nameOf(result.verdict)) : Json()},
          {"seed", result.seed},
          {"cases", result.tally.cases},
          {"search_seconds", result.tally.seconds},
          {"counterexample", toJson(result.counterexample)},
          {"diagnosis", result.explanation ? diagnosisOf(*result.explanation) : Json()},
          {"notes", toJson(result.notes)},
          {"not_tried",
           result.program && result.verdict == runner::Verdict::kPass ? toJson(result.not_tried) : Json()},
          {"belongs_to", textOrNull(result.belongs_to)},
          {"language", textOrNull(result.language)},
          {"build_error", textOrNull(result.build_error)},
          {"warm", result.warm},
          {"interrupted", result.interrupted},
          {"cases_by_origin", result.tally.by_origin},
          {"unchecked_cases", result.tally.unchecked},
          {"sanitized_cases", result.sanitized_cases},
          {"worst_case", toJson(result.worst_case)},
          {"coverage", toJson(result.coverage)},
          {"facts", inspection ? factsOf(*inspection) : Json()},
          {"departure", inspection ? toJson(inspection->departure) : Json()},
          {"suspects", inspection ? suspectsOf(*inspection) : Json()},
          {"time_spent", inspection ? textOrNull(inspection->time_spent) : Json()},
          {"prints", inspection
                         ? Json{{"stdout", inspection->prints.output}, {"stderr", inspection->prints.errors}}
                         : Json()}};
}

}  // namespace

std::string findingsAsJson(const RunFindings& findings) {
  Json list = Json::array();
  for (const stress::Result& result : findings.results) {
    list.push_back(toJson(result));
  }
  Json skipped = Json::array();
  for (const SkippedFile& file : findings.skipped) {
    skipped.push_back({{"file", file.path.string()}, {"reason", file.reason}});
  }
  return Json{{"format", kFormat}, {"results", list}, {"skipped", skipped}}.dump(
      2, ' ', false, Json::error_handler_t::replace);
}

}  // namespace sharklab::cli
