#include "stress/judge/several_tests.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "support/error.hpp"
#include "support/text.hpp"

namespace sharklab::stress {
namespace {

using generators::Candidates;
using generators::ShrinkPass;
using Tests = std::vector<std::string>;

constexpr std::uint64_t kTestsAtOnce = 3;
/// Small enough that a program which finishes one test in time also finishes several.
constexpr std::size_t kMostTestBytes = 1000;
/// Splitting takes quadratic time.
constexpr std::size_t kMostSplitBytes = 1 << 14;

Case severalAt(const Task& single, std::uint64_t index) {
  Tests tests;
  for (std::uint64_t number = index * kTestsAtOnce; tests.size() < kTestsAtOnce; ++number) {
    const std::string input = single.case_at(number).value().input;
    tests.push_back(input.size() <= kMostTestBytes ? input
                                                   : single.samples[number % single.samples.size()].input);
  }
  return {joinTests(tests), std::string(kSeveralTestsOrigin)};
}

ShrinkPass dropOneTest(const Problem& problem) {
  // Untranslated: only tests read the name of a pass.
  return {"drop a test", [&problem](const std::string& input) {
            const Tests tests = splitTests(problem, input).value();
            return Candidates{tests.size() > 1 ? tests.size() : 0, [tests](std::size_t index) {
                                Tests rest = tests;
                                rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(index));
                                return joinTests(rest);
                              }};
          }};
}

ShrinkPass inTest(const Problem& problem, const ShrinkPass& pass, std::size_t position) {
  const auto candidates = [&problem, &pass, position](const std::string& input) -> Candidates {
    const Tests tests = splitTests(problem, input).value();
    if (position >= tests.size()) {
      return {};
    }
    const Candidates inner = pass.candidates(tests[position]);
    return {inner.count, [tests, inner, position](std::size_t index) -> std::optional<std::string> {
              std::optional<std::string> simpler = inner.at(index);
              if (!simpler) {
                return std::nullopt;
              }
              Tests changed = tests;
              changed[position] = std::move(*simpler);
              return joinTests(changed);
            }};
  };
  return {pass.name, candidates, pass.last_resort};
}

ShrinkPlan planFor(const Problem& problem, const Case& failing) {
  ShrinkStage passes{dropOneTest(problem)};
  const std::size_t count = splitTests(problem, failing.input).value().size();
  for (const ShrinkPass& pass : problem.inputs.shrink_passes) {
    for (std::size_t position = 0; position < count; ++position) {
      passes.push_back(inTest(problem, pass, position));
    }
  }
  return {{passes}};
}

}  // namespace

std::optional<Tests> splitTests(const Problem& problem, std::string_view text) {
  const std::vector<std::string_view> lines = splitLines(trimmed(text));
  if (lines.empty() || text.size() > kMostSplitBytes) {
    return std::nullopt;
  }
  Tests tests;
  std::string pending;
  for (std::size_t index = 1; index < lines.size(); ++index) {
    pending.append(lines[index]).push_back('\n');
    try {
      tests.push_back(problem.canonical(pending));
      pending.clear();
    } catch (const InputError&) {
      continue;  // The test has more lines.
    }
  }
  const bool is_whole =
      pending.empty() && !tests.empty() && trimmed(lines[0]) == std::to_string(tests.size());
  return is_whole ? std::optional(tests) : std::nullopt;
}

std::string joinTests(const Tests& tests) {
  return fmt::format("{}\n{}", tests.size(), fmt::join(tests, ""));
}

Task severalTests(const Task& single) {
  const Problem& problem = *single.built_in;
  const auto expected = [&problem](const std::string& input) {
    Tests answers = splitTests(problem, input).value();
    std::ranges::transform(answers, answers.begin(), problem.solve);
    return fmt::format("{}\n", fmt::join(answers, "\n"));
  };
  const auto confirm = [&single, &problem](const std::string& input, const std::string&) {
    const Tests tests = splitTests(problem, input).value();
    for (const std::string& test : tests) {
      single.confirm(test, single.expected(test).value());
    }
  };
  // A program that is right on the real problem need not end its answer with a line break.
  const auto difference = [&single](const std::string& input, std::string_view wanted,
                                    std::string_view actual) {
    const auto joined = [](std::string_view text) {
      return fmt::format("{}", fmt::join(splitWords(text), ""));
    };
    return joined(wanted) == joined(actual) ? std::nullopt : single.difference(input, wanted, actual);
  };
  return {.name = single.name,
          .storage_key = single.storage_key,
          .counts_tests = true,
          .case_at = [&single](std::uint64_t index) { return severalAt(single, index); },
          .plan_shrinking = [&problem](const Case& failing) { return planFor(problem, failing); },
          .expected = expected,
          .confirm = confirm,
          .difference = difference};
}

}  // namespace sharklab::stress
