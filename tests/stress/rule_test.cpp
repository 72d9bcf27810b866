#include <gtest/gtest.h>

#include <numeric>
#include <set>

#include "stress/evidence/facts.hpp"
#include "support/text.hpp"
#include "task/description.hpp"
#include "task/make_task.hpp"
#include "tests/stress/fake_executor.hpp"
#include "tests/stress/subjects.hpp"
#include "tests/support/expect_text.hpp"
#include "tests/support/shell.hpp"

namespace sharklab::stress {
namespace {

std::string ruleFor(const Task& task, const BuiltInProblem* rules, const FakeExecutor::Behavior& behavior,
                    const std::string& shrunk) {
  FakeExecutor program(behavior);
  const Judge judge(task, program);
  const Trial trial = judge.fresh({shrunk});
  EXPECT_FALSE(trial.passed());
  const std::vector<Fact> facts = factsAbout(judge, sampleAround(judge, {{shrunk}, trial}, {rules}), {rules});
  return !facts.empty() && facts.back().id == "rule" ? facts.back().sentence : "";
}

std::string ruleForMistake(std::string_view number, std::string_view id) {
  const BuiltInProblem problem = problemNumbered(number);
  const Mistake& mistake = *problem.findMistake(id);
  return ruleFor(
      makeTask(specOf(problem)), &problem,
      [&](const std::string& input) { return printing(problem.runMistaken(input, {&mistake}).value_or("")); },
      problem.witnessOf(mistake));
}

TEST(Rule, IsTheEventThatAMistakeIsAbout) {
  const std::string sentence = ruleForMistake("17143", "no-eating");
  EXPECT_CONTAINS(sentence, "where a shark is eaten, and in none of the other");
  EXPECT_EQ(ruleForMistake("17143", "no-eating"), sentence);
  EXPECT_CONTAINS(ruleForMistake("16234", "upper-bound-excluded"), "two neighbours differ by exactly R");
  EXPECT_CONTAINS(ruleForMistake("3190", "apple-stays"), "a cell whose apple is gone");
}

TEST(Rule, IsNoneWhereNoEventStandsForTheMistake) {
  EXPECT_EQ(ruleForMistake("17086", "one-diagonal-missed"), "");
  EXPECT_EQ(ruleForMistake("17144", "spreads-in-place"), "");
}

/// N, K, and then the values.
using Numbers = std::vector<int>;

/// The answer is the sum of all the numbers, and the program adds 100 where it `fails`.
std::string ruleForSums(const std::function<bool(const Numbers&)>& fails, const std::string& shrunk,
                        const std::string& reference = "") {
  const auto output = [](std::string_view input, const std::function<bool(const Numbers&)>& errs) {
    Numbers numbers;
    for (const std::string_view word : splitWords(input)) {
      numbers.push_back(std::stoi(std::string(word)));
    }
    return std::to_string(std::accumulate(numbers.begin(), numbers.end(), errs && errs(numbers) ? 100 : 0));
  };
  const testing::Folder folder;
  TaskSpec spec;
  task::describeBy("N:1..8 K:1..9\na[N]:1..9\n", "sums.format", spec);
  if (reference.empty()) {
    const auto right = [&](std::string_view input) { return output(input, nullptr); };
    spec.solvers = Solvers{right, right};
  } else {
    spec.references = {{folder.write("ref.py", reference)}};
  }
  return ruleFor(
      makeTask(spec), nullptr, [&](const std::string& input) { return printing(output(input, fails)); },
      shrunk);
}

TEST(Rule, IsAPlainPropertyOfTheInput) {
  EXPECT_CONTAINS(ruleForSums([](const Numbers& all) { return all[0] == all[1]; }, "1 1\n1\n"),
                  "where `N` equals `K`, and in none");
  EXPECT_CONTAINS(
      ruleForSums(
          [](const Numbers& all) { return std::set(all.begin() + 2, all.end()).size() + 2 < all.size(); },
          "2 1\n1 1\n"),
      "`a` holds the same value twice");
}

TEST(Rule, IsNeitherChanceNorSize) {
  for (unsigned salt = 0; salt < 10; ++salt) {
    const auto at_random = [salt](const Numbers& all) {
      std::uint64_t hash = salt;
      for (const int number : all) {
        hash = generators::seedOfCase(hash, number);
      }
      return hash % 4 == 0 || all == Numbers{1, 1, 1};
    };
    EXPECT_EQ(ruleForSums(at_random, "1 1\n1\n"), "") << salt;
  }
  EXPECT_EQ(ruleForSums([](const Numbers& all) { return all[0] >= 3; }, "3 1\n1 1 1\n"), "");
}

TEST(Rule, IsABranchOfTheReference) {
  const std::string reference =
      "n, k, *a = map(int, open(0).read().split())\n"
      "if (a[0] + a[-1] + k) % 3 == 0:\n"
      "    rest = 0\n"
      "print(n + k + sum(a))\n";
  EXPECT_CONTAINS(ruleForSums([](const Numbers& all) { return (all[2] + all.back() + all[1]) % 3 == 0; },
                              "1 1\n1\n", reference),
                  "where ref.py runs its line 3 (`rest = 0`), and in none");
}

}  // namespace
}  // namespace sharklab::stress
