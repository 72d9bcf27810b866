#include <fmt/format.h>

#include <algorithm>

#include "cli/output/stress_exports.hpp"
#include "cli/output/stress_output.hpp"
#include "cli/problem_list.hpp"
#include "embedded/groupScript.hpp"
#include "embedded/groupStyle.hpp"
#include "embedded/groupTemplate.hpp"
#include "support/page.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::cli {
namespace {

using kainjow::mustache::data;
using kainjow::mustache::list;
using kainjow::mustache::object;

/// The saved case has the rest.
constexpr std::size_t kLongestOnPage = 1 << 16;

/// Mustache takes an empty text for true.
data textOrFalse(std::string_view text) {
  return text.empty() ? data(false) : data(printable(text, kLongestOnPage));
}

std::string_view stateOf(const stress::Result& result) {
  if (result.verdict != runner::Verdict::kPass) {
    return "failed";
  }
  return result.interrupted ? "skipped" : "passed";
}

object caseData(const stress::Counterexample& found) {
  return {{"input", printable(found.input, kLongestOnPage)},
          {"expected", found.expected ? data(printable(*found.expected, kLongestOnPage)) : data(false)},
          {"actual", printable(found.actual, kLongestOnPage)},
          {"detail", textOrFalse(detailOf(found))}};
}

/// What the replay would show of the program, where there is none.
object ownData(const stress::OwnRun& own) {
  list suspects;
  for (const stress::SuspectLine& suspect : own.suspects) {
    suspects.emplace_back(object{{"number", std::to_string(suspect.line)},
                                 {"text", printable(suspect.text)},
                                 {"why", printable(suspect.why)}});
  }
  return {{"time_spent", textOrFalse(own.time_spent)},
          {"suspects", suspects},
          {"errors", textOrFalse(own.prints.errors)}};
}

object rowData(const stress::Result& result) {
  const ProblemEntry* entry = lookUpProblem(result.problem);
  const stress::Explanation::Match* mistake = mistakeOf(result);
  const std::string replay = result.explanation ? result.explanation->replay_page : "";
  list notes;
  for (const std::string& note : result.notes) {
    notes.emplace_back(printable(note));
  }
  return {
      {"state", std::string(stateOf(result))},
      {"file", printable(result.program->string())},
      {"problem", entry != nullptr ? numberAndTitle(entry->info()) : problemOf(result)},
      {"program_language", textOrFalse(translated(result.language))},
      {"verdict", verdictOf(result).text},
      {"diagnosis", briefDiagnosis(result)},
      {"summary", textOrFalse(mistake != nullptr ? mistake->summary : "")},
      {"time", slowestOf(result)},
      {"memory", memoryOf(result)},
      {"case", result.counterexample ? data(caseData(*result.counterexample)) : data(false)},
      {"own", result.own && replay.empty() ? data(ownData(*result.own)) : data(false)},
      {"replay", replay.empty() ? data(false) : data(replay)},
      {"build_error", textOrFalse(result.build_error)},
      {"worth",
       textOrFalse(result.verdict == runner::Verdict::kPass ? triedIn(result) + ". " + worthOf(result) : "")},
      {"usage", textOrFalse(result.worst_case ? usageOf(*result.worst_case) : "")},
      {"notes", notes},
      {"rerun", textOrFalse(result.rerun_command)}};
}

}  // namespace

std::string findingsAsPage(const Findings& findings) {
  list rows;
  for (const stress::Result& result : findings.results) {
    rows.emplace_back(rowData(result));
  }
  list skipped;
  for (const SkippedFile& file : findings.skipped) {
    skipped.emplace_back(object{{"file", printable(file.path.string())}, {"reason", file.reason}});
  }
  list common;
  for (const MistakeCount& mistake : mistakesMade(findings)) {
    if (mistake.programs > 1) {
      common.emplace_back(object{{"problem", mistake.problem},
                                 {"id", mistake.id},
                                 {"summary", mistake.summary},
                                 {"programs", grouped(mistake.programs)}});
    }
  }
  const auto count = [&](std::string_view state) {
    return static_cast<std::size_t>(std::ranges::count(findings.results, state, stateOf));
  };
  return renderPage(embedded::groupTemplate(),
                    object{{"rows", rows},
                           {"skipped", skipped},
                           {"common", common},
                           {"has_common", data(!common.empty())},
                           {"file_count", grouped(rows.size() + skipped.size())},
                           {"failed_count", grouped(count("failed"))},
                           {"passed_count", grouped(count("passed"))},
                           {"skipped_count", grouped(count("skipped") + skipped.size())},
                           {"style", std::string(embedded::groupStyle())},
                           {"script", std::string(embedded::groupScript())}});
}

}  // namespace sharklab::cli
