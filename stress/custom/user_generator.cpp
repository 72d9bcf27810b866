#include "stress/custom/user_generator.hpp"

#include "generators/rng.hpp"
#include "stress/custom/draws/draw_passes.hpp"
#include "support/messages.hpp"
#include "support/stopwatch.hpp"
#include "support/text.hpp"

namespace sharklab::stress {
namespace {

/// Fits an `int`, which is what generators parse it as.
constexpr std::uint64_t kLargestSeed = 2'000'000'000;
constexpr std::uint64_t kSeedsCompared = 6;
constexpr std::uint64_t kFirstFurtherIndex = std::uint64_t{1} << 40;
constexpr std::size_t kFurtherSeeds = 3000;
constexpr double kFurtherSeedsSeconds = 5;
constexpr double kSecondsWithChangedDraws = 2;
/// Replaying the draws of a larger input is slow, and would leave no time to cut its text, which is quick.
constexpr std::size_t kMostBytesBeforeText = 10'000;

}  // namespace

UserGenerator::UserGenerator(const GeneratorPart& part, const CustomParts& parts, std::uint64_t run_seed)
    : part_(part),
      program_(std::make_unique<HelperProgram>(
          HelperProgram::Role::kGenerator, part.path, parts,
          runner::ProgramOptions{.role = part.is_searched ? runner::Role::kGenerator : runner::Role::kTool,
                                 .arguments = part.arguments})),
      run_seed_(run_seed) {
  if (parts.isOfFolder(part.path)) {
    return;
  }
  const std::string first = caseOf(seedAt(0)).input;
  // In C and C++ it may be seeded by a clock, a device or a constant. The recorder then draws for it.
  if (program_->program().language().syntax == runner::Syntax::kC &&
      (printsTheSameAlways() || caseOf(seedAt(0)).input != first) &&
      runWith({Script::Mode::kReseed, seedAt(0)})) {
    mode_ = Script::Mode::kReseed;
  }
  ignores_its_seed_ = printsTheSameAlways();
}

std::uint64_t UserGenerator::seedAt(std::uint64_t index) const {
  return 1 + generators::seedOfCase(run_seed_, index) % kLargestSeed;
}

bool UserGenerator::hasRecorder() const {
  const runner::Syntax syntax = program_->program().language().syntax;
  return part_.is_searched && (syntax == runner::Syntax::kC || syntax == runner::Syntax::kPython);
}

Case UserGenerator::caseOf(std::uint64_t seed) const {
  const std::string script = hasRecorder() ? Script{mode_, seed}.write() : "";
  const runner::Request request{.input = script, .argument = std::to_string(seed)};
  std::string input = program_->outputOf(program_->runOrRepeat(request), request);
  if (trimmed(input).empty()) {
    fail(tr("{} printed nothing, but must print an input to standard output.", name()), seed);
  }
  return {.input = std::move(input), .origin = part_.origin, .generator_seed = seed};
}

void UserGenerator::fail(std::string_view message, std::uint64_t seed) const {
  program_->fail(message, {.argument = std::to_string(seed)});
}

bool UserGenerator::printsTheSameAlways() const {
  const std::string first = caseOf(seedAt(0)).input;
  for (std::uint64_t index = 1; index < kSeedsCompared; ++index) {
    if (caseOf(seedAt(index)).input != first) {
      return false;
    }
  }
  return true;
}

std::optional<Recording> UserGenerator::runWith(const Script& script) const {
  const bool changed = !script.sites.empty();
  const std::string text = script.write();
  const runner::Run run =
      program_->run({.input = text,
                     .argument = std::to_string(script.seed),
                     .result_file = "draws.txt",
                     .cpu_seconds = changed ? std::optional(kSecondsWithChangedDraws) : std::nullopt});
  // Draws that the generator's author never met may well make it fail, and are simply of no use.
  if (!run.succeeded() || trimmed(run.output).empty()) {
    return std::nullopt;
  }
  return Recording{run.output, script.seed, readSites(run.result_file)};
}

std::optional<Recording> UserGenerator::recordingOf(const Case& failing) const {
  std::optional<Recording> recording = runWith(
      {mode_ == Script::Mode::kRun ? Script::Mode::kRecord : Script::Mode::kRedraw, *failing.generator_seed});
  if (!recording || recording->input != failing.input || recording->sites.empty()) {
    return std::nullopt;
  }
  // Randomness from elsewhere, such as SystemRandom, shows when the same draws give another input.
  const auto replayed = runWith({Script::Mode::kReplay, recording->seed, recording->sites});
  return replayed && replayed->input == failing.input ? recording : std::nullopt;
}

generators::ShrinkPass UserGenerator::furtherSeedsPass() const {
  struct Progress {
    std::uint64_t tried = 0;
    std::optional<Stopwatch> clock;
  };
  const auto next = [this,
                     progress = std::make_shared<Progress>()](std::size_t) -> std::optional<std::string> {
    progress->clock = progress->clock.value_or(Stopwatch());
    if (progress->tried >= kFurtherSeeds || progress->clock->seconds() > kFurtherSeedsSeconds) {
      return std::nullopt;
    }
    try {
      return caseOf(seedAt(kFirstFurtherIndex + progress->tried++)).input;
    } catch (const HelperFault&) {
      return std::nullopt;
    }
  };
  return {"further seeds", [next](const std::string&) {
            return generators::Candidates{kFurtherSeeds, next};
          }};
}

ShrinkPlan UserGenerator::planShrinking(const Case& failing, bool is_text_next) const {
  if (!part_.is_searched) {
    return {};
  }
  if (auto recording = hasRecorder() ? recordingOf(failing) : std::nullopt) {
    return {drawStages(
        std::move(*recording), [this](const Script& script) { return runWith(script); },
        is_text_next ? kMostBytesBeforeText : SIZE_MAX)};
  }
  return {{{furtherSeedsPass()}},
          hasRecorder()
              ? tr("The generator's randomness could not be recorded. So the case was shrunk only by trying "
                   "further seeds; --validator or --format could make it smaller.")
              : tr("Random numbers can be recorded only for a generator in C, C++ or Python. So the case was "
                   "shrunk only by trying further seeds; --validator or --format could make it smaller.")};
}

}  // namespace sharklab::stress
