#include "stress/custom/checker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "runner/verdict.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"

namespace sharklab::stress {
namespace {

constexpr int kTestlibWrong = 1;
constexpr int kTestlibBadLayout = 2;
constexpr int kKattisNo = 43;

bool exitedWith(const runner::Run& run, int status) {
  return run.ending == runner::Ending::kExited && run.code == status;
}

/// From testlib's quitp() or _pc(). The exit status of the latter is the score itself, and so says nothing.
std::optional<double> scoreOf(const runner::Run& run) {
  for (const std::string_view lead : {"points ", "partially correct ("}) {
    double score = 0;
    const char* const end = run.errors.data() + run.errors.size();
    if (run.ending == runner::Ending::kExited && run.errors.starts_with(lead) &&
        std::from_chars(run.errors.data() + lead.size(), end, score).ec == std::errc{}) {
      return score;
    }
  }
  return std::nullopt;
}

}  // namespace

Checker::Checker(const CustomParts& parts) : parts_(parts) {
  build(/*as_kattis=*/false);
}

void Checker::build(bool as_kattis) {
  is_kattis_ = as_kattis;
  program_ = std::make_unique<HelperProgram>(
      HelperProgram::Role::kChecker, parts_.checker, parts_,
      runner::ProgramOptions{
          .role = runner::Role::kTool,
          .arguments = {"input", as_kattis ? "answer" : "output", as_kattis ? "feedback/" : "answer"}});
}

runner::Run Checker::ask(std::string_view input, std::string_view answer, std::string_view actual,
                         std::optional<double> seconds) {
  const auto as_file = [&](std::string_view text) {
    return parts_.checker_wants_tidy_ends ? withTidyEnds(text) : fmt::format("{}\n", text);
  };
  const std::string answer_text = as_file(answer);
  const std::string output_text = as_file(actual);
  runner::Request request{.input = is_kattis_ ? std::string_view(output_text) : input,
                          .files = {{"input", input}, {"answer", answer_text}},
                          .cpu_seconds = seconds};
  if (is_kattis_) {
    request.result_file = "feedback/judgemessage.txt";
    request.files.emplace_back(request.result_file, "");
  } else {
    request.files.emplace_back("output", output_text);
  }
  // Only a fresh process may speak against a program.
  const runner::Run warm = program_->run(request);
  return saysYes(warm) ? warm : program_->runFresh(request);
}

void Checker::learnConvention(std::string_view input, std::string_view answer) {
  if (const runner::Run usual = ask(input, answer, answer); usual.succeeded() || scoreOf(usual)) {
    return;
  }
  // One that has Kattis's statuses but testlib's arguments would take the answer for the output, and accept.
  build(/*as_kattis=*/true);
  if (!exitedWith(ask(input, answer, answer), kKattisYes) || acceptsAnyOutput(input, answer)) {
    build(/*as_kattis=*/false);
  }
}

bool Checker::accepts(const runner::Run& run, std::string_view input, std::string_view answer) {
  const std::optional<double> score = scoreOf(run);
  if (!score) {
    return saysYes(run);
  }
  // Nothing says what the full score is, but the reference's answer earns it.
  const std::optional<double> full = scoreOf(ask(input, answer, answer));
  return full && *score >= *full;
}

std::optional<std::string> Checker::objection(std::string_view input, std::string_view answer,
                                              std::string_view actual) {
  const runner::Run run = ask(input, answer, actual);
  const std::string said = shortened(run.output + run.errors + run.result_file);
  if (accepts(run, input, answer)) {
    return std::nullopt;
  }
  if (scoreOf(run)) {
    return tr("the checker scores it below the reference's answer: {}", said);
  }
  // An uncaught exception gives status 1 in Python and Java, just as "wrong" does.
  const bool says_no =
      exitedWith(run, kKattisNo) ||
      (!is_kattis_ && (exitedWith(run, kTestlibWrong) || exitedWith(run, kTestlibBadLayout)));
  if (!says_no || runner::threwException(run, program_->program())) {
    program_->failWith(run, {.input = input});
  }
  return said.empty() ? tr("the checker rejects it") : tr("the checker says: {}", said);
}

bool Checker::acceptsAnyOutput(std::string_view input, std::string_view answer) {
  return std::ranges::all_of(kNonsense, [&](std::string_view output) {
    return accepts(ask(input, answer, output, kSecondsOnNonsense), input, answer);
  });
}

}  // namespace sharklab::stress
