#include "stress/diagnosis/explanation.hpp"

#include <algorithm>

#include "stress/diagnosis/detection.hpp"
#include "stress/diagnosis/diagnosis.hpp"
#include "tests/stress/subjects.hpp"
#include "tests/support/effort.hpp"
#include "tests/support/known_cases.hpp"

namespace sharklab::stress {
namespace {

using testing::lines;
using DiagnosisTest = EachProblem;

/// A stand-in for a program that prints what `run` returns.
Probe probeOf(const decltype(Probe::output)& run) {
  return {run};
}

Probe probeFor(const BuiltInProblem& problem, Variation variation) {
  return probeOf(
      [&problem, variation](const std::string& input) { return problem.runMistaken(input, variation); });
}

bool has(const std::vector<std::string>& items, std::string_view item) {
  return std::ranges::count(items, item) == 1;
}

TEST_P(DiagnosisTest, NamesEveryMistakeThatPrintsAnAnswerAndNoOther) {
  for (const Mistake& mistake : testing::thinned(problem.mistakes)) {
    const std::string witness = problem.witnessOf(mistake);
    if (!problem.runMistaken(witness, {&mistake})) {
      continue;
    }
    const Diagnosis diagnosis = diagnose(problem, witness, probeFor(problem, {&mistake}));
    EXPECT_FALSE(diagnosis.matches.empty()) << mistake.id;
    EXPECT_LT(diagnosis.probes, 140) << mistake.id;
    for (const Suspect& suspect : diagnosis.matches) {
      EXPECT_EQ(suspect.variation.mistake->id, mistake.id);
      EXPECT_GE(suspect.wrong_probes, kWrongProbesNeeded);
    }
  }
}

TEST_P(DiagnosisTest, NamesNothingForAMistakeThatIsTakenOutOfTheCatalogue) {
  for (const Mistake& mistake : testing::thinned(problem.mistakes)) {
    BuiltInProblem ignorant = problem;
    std::erase_if(ignorant.mistakes, [&](const Mistake& other) { return other.id == mistake.id; });
    const Diagnosis diagnosis = diagnose(ignorant, problem.witnessOf(mistake), probeFor(problem, {&mistake}));
    EXPECT_TRUE(diagnosis.matches.empty())
        << mistake.id << " as " << diagnosis.matches.front().variation.mistake->id;
  }
}

TEST_P(DiagnosisTest, NamesNothingForAProgramThatIsRightOrIsWrongOnOneInputOnly) {
  for (const Mistake& mistake : testing::thinned(problem.mistakes)) {
    const std::string witness = problem.witnessOf(mistake);
    const Probe right = probeOf([&](const std::string& input) { return problem.solve(input); });
    const Probe nearly_right = probeOf([&](const std::string& input) {
      return input == witness ? problem.runMistaken(input, {&mistake}) : problem.solve(input);
    });
    EXPECT_TRUE(diagnose(problem, witness, right).matches.empty()) << mistake.id;
    EXPECT_TRUE(diagnose(problem, witness, nearly_right).matches.empty()) << mistake.id;
  }
}

INSTANTIATE_FOR_EACH_PROBLEM(DiagnosisTest);

class ExplanationTest : public ::testing::Test {
 protected:
  BuiltInProblem problem = problemNumbered("17143");
  std::string input = lines("2 2 1/1 2 1 3 1");
  Probe probe = probeFor(problem, {problem.findMistake("one-way-period")});
};

TEST_F(ExplanationTest, ShowsWhereTheSharkShouldHaveBeen) {
  const Explanation explanation = explain(problem, input, probe);
  ASSERT_EQ(explanation.matches.size(), 1U);
  EXPECT_EQ(explanation.matches[0].id, "one-way-period");
  EXPECT_EQ(explanation.matches[0].variant, "on both axes");
  EXPECT_TRUE(has(explanation.short_replay, "  right:    Size 1 swims from (1,2) to (1,1)."));
  EXPECT_NE(explanation.replay_page.find("one-way-period"), std::string::npos);
}

TEST_F(ExplanationTest, NamesBothOfTwoMistakesThatCannotBeToldApart) {
  std::vector<Mistake> twins(2, *problem.findMistake("one-way-period"));
  twins[1].id = "wrong-period";
  BuiltInProblem with_twins = problem;
  with_twins.mistakes = twins;
  EXPECT_EQ(explain(with_twins, input, probe).matches.size(), 2U);
}

TEST_F(ExplanationTest, NamesNothingWhenProbingIsStopped) {
  int asked = 0;
  probe.should_stop = [&] { return ++asked > 150; };
  const Explanation explanation = explain(problem, input, probe);
  EXPECT_TRUE(explanation.matches.empty());
  EXPECT_FALSE(diagnose(problem, input, probe).finished);
}

TEST_F(ExplanationTest, ACrashIsNotRunAgain) {
  int runs = 0;
  probe = probeOf([&](const std::string& text) {
    ++runs;
    return problem.solve(text);
  });
  probe.wrong_answer = false;
  EXPECT_TRUE(explain(problem, input, probe).matches.empty());
  EXPECT_EQ(runs, 0);
}

TEST_F(ExplanationTest, AnUnknownFaultMatchesNoMistake) {
  probe = probeOf(
      [&](const std::string& text) { return problem.solve(text) + (text.starts_with("2 2 ") ? "7" : ""); });
  const Diagnosis diagnosis = diagnose(problem, input, probe);
  EXPECT_TRUE(diagnosis.finished);
  EXPECT_TRUE(diagnosis.matches.empty());
}

TEST(Diagnosis, DoesNotTakeALimitForTheOneBesideIt) {
  const BuiltInProblem problem = problemNumbered("16236");
  const Mistake& sentinel = *problem.findMistake("distance-sentinel");
  const Variation at_twenty{&sentinel, &*std::ranges::find(sentinel.variants, "20 or more", &Variant::label)};
  const auto at_twenty_one = [&](const std::string& input) {
    const bool is_just_inside = problem.measure(input).peaks[0] == 20;
    return is_just_inside ? problem.solve(input) : problem.runMistaken(input, at_twenty);
  };
  const std::string corridor = generators::generate(*problem.inputs.findStrategy("long-path"), 1);
  const Shrunk shrunk = shrink(corridor, problem.inputs.shrink_passes, [&](const std::string& input) {
    return at_twenty_one(input) != problem.solve(input);
  });
  ASSERT_EQ(problem.runMistaken(shrunk.input, at_twenty), at_twenty_one(shrunk.input));
  EXPECT_TRUE(diagnose(problem, shrunk.input, probeOf(at_twenty_one)).matches.empty());
}

}  // namespace
}  // namespace sharklab::stress
