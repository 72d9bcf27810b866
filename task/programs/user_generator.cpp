#include "task/programs/user_generator.hpp"

#include <algorithm>

#include "generators/rng.hpp"
#include "support/messages.hpp"
#include "support/stopwatch.hpp"
#include "support/text.hpp"
#include "task/shrink/draws/draw_passes.hpp"
#include "task/shrink/filtered_passes.hpp"
#include "task/shrink/input_properties.hpp"

namespace sharklab::task {
namespace {

/// Fits an `int`, which is what generators parse it as.
constexpr std::uint64_t kLargestSeed = 2'000'000'000;
constexpr std::uint64_t kSeedsCompared = 40;
/// The inputs that show what a generator never prints.
constexpr std::size_t kMostStudiedInputs = 500;
constexpr std::size_t kMostStudiedBytes = 2'000'000;
constexpr double kMostStudySeconds = 3;
constexpr std::uint64_t kFirstFurtherIndex = std::uint64_t{1} << 40;
constexpr std::size_t kFurtherSeeds = 3000;
constexpr double kFurtherSeedsSeconds = 5;
constexpr double kSecondsWithChangedDraws = 2;
/// Replaying the draws of a larger input is slow, and would leave no time to cut its text, which is quick.
constexpr std::size_t kMostBytesBeforeText = 10'000;

}  // namespace

UserGenerator::UserGenerator(const GeneratorSpec& generator, const TaskSpec& spec)
    : spec_(generator),
      program_(std::make_unique<HelperProgram>(
          HelperProgram::Job::kGenerator, generator.file, spec,
          runner::ProgramOptions{
              .role = generator.is_searched ? runner::Role::kGenerator : runner::Role::kTool,
              .arguments = generator.arguments})),
      run_seed_(spec.seed),
      varied_tests_(generator.test_seeds.size()) {
  if (!generator.file.is_users) {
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
  return spec_.is_searched && (syntax == runner::Syntax::kC || syntax == runner::Syntax::kPython);
}

bool UserGenerator::isVariedTest(std::uint64_t seed) const {
  return !spec_.test_seeds.empty() && std::ranges::count(spec_.test_seeds, seed) == 0;
}

std::string UserGenerator::argumentFor(std::uint64_t seed) const {
  return std::to_string(isVariedTest(seed) ? spec_.test_seeds[seed % varied_tests_] : seed);
}

Script::Mode UserGenerator::modeFor(std::uint64_t seed) const {
  return isVariedTest(seed) ? Script::Mode::kReseed : mode_;
}

Case UserGenerator::caseOf(std::uint64_t seed) const {
  const std::string script = hasRecorder() ? Script{modeFor(seed), seed}.write() : "";
  const runner::Request request{.input = script, .argument = argumentFor(seed)};
  std::string input = program_->outputOf(program_->runOrRepeat(request), request);
  if (trimmed(input).empty()) {
    fail(tr("{} printed nothing, but must print an input to standard output.", name()), seed);
  }
  return {.input = std::move(input), .origin = spec_.origin, .generator_seed = seed};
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

std::optional<DrawnInput> UserGenerator::runWith(const Script& script) const {
  const bool changed = !script.sites.empty();
  const std::string text = script.write();
  const runner::Run run =
      program_->run({.input = text,
                     .argument = argumentFor(script.seed),
                     .result_file = "draws.txt",
                     .cpu_seconds = changed ? std::optional(kSecondsWithChangedDraws) : std::nullopt});
  // Draws that the generator's author never met may well make it fail, and are simply of no use.
  if (!run.succeeded() || trimmed(run.output).empty()) {
    return std::nullopt;
  }
  return DrawnInput{run.output, script.seed, readSites(run.result_file)};
}

std::optional<DrawnInput> UserGenerator::recordingOf(const Case& failing) const {
  const std::uint64_t seed = *failing.generator_seed;
  std::optional<DrawnInput> recording =
      runWith({modeFor(seed) == Script::Mode::kRun ? Script::Mode::kRecord : Script::Mode::kRedraw, seed});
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

std::vector<std::string> UserGenerator::naturalInputs(const Case& failing) const {
  std::vector<std::string> inputs{failing.input};
  std::size_t bytes = 0;
  const Stopwatch clock;
  for (std::uint64_t index = 0;
       index < kMostStudiedInputs && bytes < kMostStudiedBytes && clock.seconds() < kMostStudySeconds;
       ++index) {
    try {
      bytes += inputs.emplace_back(caseOf(seedAt(index)).input).size();
    } catch (const HelperFault&) {
      continue;
    }
  }
  return inputs;
}

ShrinkPlan UserGenerator::planShrinking(const Case& failing, bool has_validator) const {
  if (!spec_.is_searched) {
    return {};
  }
  if (auto recording = hasRecorder() ? recordingOf(failing) : std::nullopt) {
    if (has_validator) {
      return {drawStages(std::move(*recording), std::bind_front(&UserGenerator::runWith, this),
                         kMostBytesBeforeText)};
    }
    const auto kept = std::make_shared<const InputProperties>(naturalInputs(failing));
    const auto redraw = [this, kept, natural = recording->sites](const Script& script) {
      const auto edited = runWith(script);
      return edited && kept->hasDistinctLongWords() && repeatsWideDraw(edited->sites, natural) ? std::nullopt
                                                                                               : edited;
    };
    std::vector<ShrinkStage> stages = drawStages(std::move(*recording), redraw, SIZE_MAX);
    for (ShrinkStage& stage : stages) {
      stage = filtered(std::move(stage), [kept](const std::string& input) { return kept->holdFor(input); });
    }
    return {std::move(stages)};
  }
  return {
      {{furtherSeedsPass()}},
      {hasRecorder()
           ? Note("The generator's randomness could not be recorded. So the case was shrunk only by trying "
                  "further seeds; --validator or --format could make it smaller.")
           : Note("Random numbers can be recorded only for a generator in C, C++ or Python. So the case was "
                  "shrunk only by trying further seeds; --validator or --format could make it smaller.")}};
}

}  // namespace sharklab::task
