#include "bench/suite.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <limits>
#include <set>

#include "bench/report/contents.hpp"
#include "bench/timing/context.hpp"
#include "problems/baby_shark.hpp"
#include "problems/built_in.hpp"
#include "problems/fishing_king.hpp"
#include "problems/rain_dance.hpp"
#include "solvers/fishing_king.hpp"
#include "support/error.hpp"
#include "support/text.hpp"
#include "tests/support/expect_text.hpp"
#include "tests/support/known_cases.hpp"

namespace sharklab::bench {
namespace {

constexpr Pace kHurried{.rounds = 3,
                        .rounds_if_slow = 3,
                        .seconds_each = 1e-4,
                        .seconds_to_check = std::numeric_limits<double>::infinity()};

std::vector<Problem> allProblems() {
  std::vector<Problem> problems;
  std::ranges::transform(builtInProblems(), std::back_inserter(problems),
                         [](const ProblemInfo* info) { return problemOf(*info); });
  return problems;
}

std::vector<Problem> problemsWithTextbook() {
  std::vector<Problem> problems = allProblems();
  std::erase_if(problems, [](const Problem& problem) { return !problem.textbook; });
  EXPECT_FALSE(problems.empty());
  return problems;
}

std::string answerOf(const Problem& problem, const char* role, const std::string& input) {
  return lineupOf(problem, "one", {input}).find(role)->answer(0);
}

std::set<std::string> namesIn(const Suite& suite) {
  std::set<std::string> names;
  for (const Lineup* lineup : suite.lineups()) {
    for (const Contender& contender : lineup->contenders) {
      EXPECT_TRUE(names.insert(lineup->nameOf(contender)).second) << lineup->nameOf(contender) << " repeats";
    }
  }
  return names;
}

void ignoreProgress(double /*done*/, std::string_view /*activity*/) {}

TEST(Textbook, GivesTheKnownAnswers) {
  for (const Problem& problem : problemsWithTextbook()) {
    for (const testing::KnownCase& known : testing::knownCases(*problem.info)) {
      EXPECT_EQ(answerOf(problem, kTextbook, known.input), known.output) << known.input;
    }
  }
}

TEST(Textbook, AgreesWithTheSolverOnEveryStrategy) {
  for (const Problem& problem : problemsWithTextbook()) {
    for (const generators::Strategy& strategy : problem.strategies) {
      for (int size = 0; size <= generators::kFullSize; size += 20) {
        generators::Rng rng(size);
        const std::string input = strategy.make(rng, size);
        ASSERT_EQ(answerOf(problem, kTextbook, input), answerOf(problem, kSolver, input)) << input;
      }
    }
  }
}

void expectAgreement(const Lineup& lineup) {
  for (std::size_t index = 0; index < std::min<std::size_t>(10, lineup.inputs); ++index) {
    for (const Contender& contender : lineup.contenders) {
      ASSERT_EQ(contender.answer(index), lineup.contenders[0].answer(index)) << lineup.nameOf(contender);
    }
  }
}

TEST(Studies, CompareMethodsThatGiveTheSameResults) {
  for (const Problem& problem : allProblems()) {
    for (const auto& study : problem.studies) {
      std::ranges::for_each(study(problem).lineups, expectAgreement);
    }
  }
}

TEST(Workloads, IncludeLargeAndRotateThroughValidInputs) {
  for (const Problem& problem : allProblems()) {
    EXPECT_EQ(std::ranges::count(problem.workloads, kLargeWorkload, &Workload::name), 1) << problem.info->id;
    for (const Workload& workload : problem.workloads) {
      const std::vector<std::string> pool = makePool(workload.make, workload.pool);
      EXPECT_NO_THROW(lineupOf(problem, workload.name, pool));
      // Worst cases are rare, so they may repeat.
      EXPECT_GE(std::set(pool.begin(), pool.end()).size(), workload.name == kLargeWorkload ? 2 : pool.size())
          << problem.info->id << " " << workload.name;
    }
  }
}

TEST(Workloads, NoCollisionLeavesASharkToCatchAtTheShoreEverySecond) {
  generators::Rng rng(1);
  const auto input =
      fishing_king::Input::read(problemOf(fishing_king::Input::info()).workloads.at(1).make(rng));
  int caught_at_shore = 0;
  fishing_king::solver::solve(input,
                              [&](const auto& caught) { caught_at_shore += caught.cell.row == 0 ? 1 : 0; });
  EXPECT_EQ(input.sharks.size(), 10000);
  EXPECT_EQ(caught_at_shore, 100);
}

TEST(Suite, GivesEveryBenchmarkItsOwnName) {
  const std::vector problems{problemOf(rain_dance::Input::info())};
  const std::set<std::string> names = namesIn(makeSuite(problems, Extent::kQuick));
  for (const std::string role : {kNaive, kTextbook, kSolver}) {
    EXPECT_TRUE(names.contains("21610/" + role + "/random")) << role;
    EXPECT_TRUE(names.contains("21610/" + role + "/large")) << role;
  }
}

/// As a problem with no file in bench/problems would be, whose answer is several lines.
Problem bareProblem() {
  using rain_dance::Input;
  const Solution solution = solutionOf<Input>([](const Input& input) {
    return "side " + std::to_string(input.water.rows) + "\nmoves " + std::to_string(input.moves.size());
  });
  return {.info = &Input::info(), .read = readErased<Input>, .naive = solution, .solver = solution};
}

TEST(ProblemWithNoFile, GetsNaiveAndSolverOnLargeAndASweep) {
  const std::vector problems{withDefaults(bareProblem())};
  const Suite suite = makeSuite(problems, Extent::kFull);
  const std::set<std::string> names = namesIn(suite);
  EXPECT_EQ(names.size(), 2 * (1 + problems[0].sweep.sizes.size()));
  for (const char* name : {"21610/naive/large", "21610/solver/large", "21610/solver/size/100"}) {
    EXPECT_TRUE(names.contains(name)) << name;
  }
  EXPECT_EQ(suite.headlines.at(0).find(kSolver)->answer(0), "side 50\nmoves 100");
}

TEST(ProblemWithNoFile, IsReportedAgainstNaive) {
  const std::vector problems{withDefaults(bareProblem())};
  const Suite suite = makeSuite(problems, Extent::kFull);
  Results results{currentContext()};
  for (const std::string& name : namesIn(suite)) {
    results.measurements.push_back(
        {.name = name, .cpu_seconds = {name.starts_with("21610/naive") ? 6.0 : 2.0}});
  }
  const Report report = reportOn(suite, results, kHurried);
  EXPECT_EQ(report.highlights.at(0).figure + " " + report.highlights.at(0).detail, "3.00× vs naive");
  EXPECT_CONTAINS(toMarkdown(report), "| 21610 large | 6.00 s (once) | – | 2.00 s (once) | 3.00× | – |");
  EXPECT_LACKS(toMarkdown(report), "## SIMD targets");
}

TEST(SeveralProblems, AreReportedInOneRowEachWithTheRestOnRequest) {
  const std::vector problems{problemOf(baby_shark::Input::info()), withDefaults(bareProblem())};
  const Suite suite = makeSuite(problems, Extent::kQuick);
  Results results{currentContext()};
  for (const std::string& name : namesIn(suite)) {
    const double seconds = name.starts_with("16236/naive") ? 32 : (contains(name, "/solver/") ? 1 : 2);
    results.measurements.push_back({.name = name, .cpu_seconds = {seconds}});
  }
  const Report report = reportOn(suite, results, kHurried);
  const Section& overview = report.sections.at(0);
  EXPECT_EQ(overview.chart->categories, (std::vector<std::string>{"16236 baby-shark", "21610 rain-dance"}));
  EXPECT_EQ(overview.notes.at(0),
            "Against naive, the geometric mean of 2 is 8.00×, and the lowest 2.00×, on 21610.");
  EXPECT_EQ(overview.notes.at(1),
            "Against textbook, the geometric mean of 1 is 2.00×, and the lowest 2.00×, on 16236.");
  EXPECT_EQ(std::ranges::count(report.sections, false, &Section::on_request), 1);
  EXPECT_CONTAINS(toHtml(report), "<details><summary>16236: Time against size</summary>");
  EXPECT_CONTAINS(toMarkdown(report), "| 16236 dense |");
}

TEST(ProblemWithAFile, MayChooseItsOwnLargeInputs) {
  Problem problem = bareProblem();
  problem.workloads = {{"large", [](generators::Rng& /*rng*/) { return "2 1 0 0 0 0 1 1"; }}};
  const Suite suite = makeSuite(std::vector{withDefaults(problem)}, Extent::kQuick);
  ASSERT_EQ(suite.headlines.size(), 1);
  EXPECT_EQ(suite.headlines[0].find(kSolver)->answer(0), "side 2\nmoves 1");
}

Lineup trialWith(int (*solver)(int)) {
  const Pool<int> numbers = std::make_shared<std::vector<int>>(std::vector{1, 2, 3});
  return {.problem = "1",
          .workload = "w",
          .inputs = numbers->size(),
          .contenders = {contenderOver(numbers, {kTextbook}, [](int number) { return number * number; }),
                         contenderOver(numbers, {kSolver}, solver)}};
}

TEST(Timing, RepeatsEveryContenderAndTheFixedWorkload) {
  const Lineup lineup = trialWith([](int number) { return number * number; });
  std::vector<std::string> names;
  for (const Measurement& measurement : timeLineups(std::vector{&lineup}, kHurried, ignoreProgress)) {
    names.push_back(measurement.name);
    EXPECT_EQ(measurement.cpu_seconds.size(), kHurried.rounds);
  }
  EXPECT_EQ(names, (std::vector<std::string>{"1/textbook/w", "1/solver/w", std::string(kFixedWorkload)}));
}

TEST(Timing, RefusesAContenderThatIsWrongOnOneInput) {
  const Lineup lineup = trialWith([](int number) { return std::min(number * number, 8); });
  EXPECT_THROW(timeLineups(std::vector{&lineup}, kHurried, ignoreProgress), Error);
}

}  // namespace
}  // namespace sharklab::bench
