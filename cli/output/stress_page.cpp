#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "cli/output/stress_exports.hpp"
#include "cli/output/stress_output.hpp"
#include "cli/output/terminal.hpp"
#include "embedded/groupScript.hpp"
#include "embedded/groupStyle.hpp"
#include "embedded/groupTemplate.hpp"
#include "stress/replay/inspection_data.hpp"
#include "support/page.hpp"
#include "support/text.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::cli {
namespace {

using kainjow::mustache::data;
using kainjow::mustache::list;
using kainjow::mustache::object;

/// Of what a program or a compiler printed.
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

/// A text to copy or download. Bytes that a page cannot show come along in hexadecimal.
object wholeText(const std::string& bytes, const std::string& caption, const char* role,
                 const std::string& file_name) {
  const std::string shown = printable(bytes);
  const std::vector<unsigned char> codes(bytes.begin(), shown == bytes ? bytes.begin() : bytes.end());
  return {{"caption", caption},
          {"role", role},
          {"file_name", printable(file_name)},
          {"text", shown},
          {"hex", codes.empty() ? data(false) : data(fmt::format("{:02x}", fmt::join(codes, "")))}};
}

object caseData(const stress::Counterexample& found, const ShortPaths& shorten) {
  const std::string stem = found.saved_as.empty() ? "case" : found.saved_as.stem().string();
  list texts{wholeText(found.input, tr("Counterexample"), "input", stem + ".in")};
  if (found.expected) {
    texts.emplace_back(wholeText(*found.expected, tr("Right answer"), "expected", stem + ".out"));
  }
  return {{"texts", texts},
          {"actual", printable(found.actual, kLongestOnPage)},
          {"detail",
           textOrFalse(shorten(found.finding.empty() ? detailOf(found) : found.withFinding(found.detail)))}};
}

/// What the replay would show of the program, where there is none.
object inspectionData(const stress::Inspection& inspection, const ShortPaths& shorten) {
  list suspects;
  for (const stress::SuspectLine& suspect : inspection.suspects) {
    suspects.emplace_back(object{{"number", std::to_string(suspect.line)},
                                 {"text", printable(shorten(suspect.text))},
                                 {"why", stress::proseData(shorten(suspect.why))}});
  }
  return {{"time_spent",
           inspection.time_spent.empty() ? data(false) : stress::proseData(shorten(inspection.time_spent))},
          {"suspects", suspects},
          {"errors", textOrFalse(shorten(inspection.prints.errors))}};
}

list factsData(const stress::Inspection& inspection, const ShortPaths& shorten) {
  list facts;
  for (const stress::Fact& fact : inspection.facts) {
    facts.push_back(stress::proseData(shorten(fact.sentence)));
  }
  return facts;
}

/// The same command for a reader who has sharklab elsewhere.
std::string sharedCommand(const std::string& command) {
  const bool is_relative = commandName().starts_with("./") || !contains(commandName(), "/");
  return command.empty() || is_relative ? command : "sharklab" + command.substr(commandName().size());
}

object rowData(const stress::Result& result, const ShortPaths& shorten) {
  const stress::Explanation::Match* mistake = mistakeOf(result);
  const std::string replay = result.explanation ? shorten(result.explanation->replay_page) : "";
  const std::string build_error = shorten(result.build_error);
  list notes;
  for (const Note& note : result.notes) {
    notes.emplace_back(printable(shorten(note.sentence())));
  }
  for (const Note& gap : result.not_tried) {
    notes.emplace_back(gap.sentence());
  }
  return {{"is_thin", data(verdictOf(result).style == Style::kWarning)},
          {"state", std::string(stateOf(result))},
          {"file", printable(shorten(*result.program))},
          {"problem", result.heading.empty() ? problemOf(result) : printable(result.heading)},
          {"program_language", textOrFalse(translated(result.language))},
          {"verdict", verdictOf(result).text},
          {"diagnosis",
           briefDiagnosis(build_error.empty() ? result : stress::Result{.build_error = build_error})},
          {"summary", textOrFalse(mistake != nullptr ? mistake->summary : "")},
          {"time", slowestOf(result)},
          {"memory", memoryOf(result)},
          {"case", result.counterexample ? data(caseData(*result.counterexample, shorten)) : data(false)},
          {"facts", result.inspection ? factsData(*result.inspection, shorten) : list()},
          {"seen", result.inspection && replay.empty() ? data(inspectionData(*result.inspection, shorten))
                                                       : data(false)},
          {"replay", replay.empty() ? data(false) : data(replay)},
          {"build_error", textOrFalse(build_error)},
          {"worth", textOrFalse(result.verdict == runner::Verdict::kPass && hasVerdict(result)
                                    ? triedIn(result) + ". " + worthOf(result)
                                    : "")},
          {"usage", textOrFalse(result.worst_case ? usageOf(*result.worst_case) : "")},
          {"notes", notes},
          {"rerun", textOrFalse(shorten(sharedCommand(result.rerun_command)))}};
}

}  // namespace

std::string findingsAsPage(const RunFindings& findings, const ShortPaths& shorten) {
  list rows;
  for (const stress::Result& result : findings.results) {
    rows.emplace_back(rowData(result, shorten));
  }
  list skipped;
  for (const SkippedFile& file : findings.skipped) {
    skipped.emplace_back(
        object{{"file", printable(shorten(file.path))}, {"reason", printable(shorten(file.reason))}});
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
                           {"prose", stress::kProsePartial},
                           {"style", std::string(embedded::groupStyle())},
                           {"script", std::string(embedded::groupScript())}});
}

}  // namespace sharklab::cli
