#include "stress/evidence/answers.hpp"

#include <gtest/gtest.h>

#include "stress/judge/habits.hpp"
#include "tests/stress/fake_executor.hpp"
#include "tests/support/expect_text.hpp"

namespace sharklab::stress {
namespace {

/// The right answer, and what was printed.
using Outputs = std::vector<std::pair<std::string, std::string>>;

Fact shownBy(const Outputs& outputs, const std::vector<std::int64_t>& constants = {}) {
  Sample sample;
  for (const auto& [right, printed] : outputs) {
    const runner::Verdict verdict = right == printed ? runner::Verdict::kPass : runner::Verdict::kWrongAnswer;
    sample.push_back({.trial = {.fault = {verdict}, .expected = right, .actual = printed}});
  }
  return whatAnswersShow(sample, constants).value_or(Fact());
}

/// For the answers 11 to 16.
Outputs sixOutputs(const std::function<std::pair<std::string, std::string>(const std::string&, int)>& of) {
  Outputs outputs;
  for (int answer = 11; answer <= 16; ++answer) {
    outputs.push_back(of(std::to_string(answer), answer));
  }
  return outputs;
}

TEST(Answers, EqualModuloAPowerOfTwo) {
  EXPECT_EQ(
      shownBy({{"2147483648", "-2147483648"}, {"5", "5"}, {"5000000000", "705032704"}, {"7", "8"}}).sentence,
      "In 2 of 3 wrong cases compared, the output equals the right answer modulo 2^32, as when a 32-bit "
      "number overflows.");
  EXPECT_CONTAINS(shownBy({{"1 10000000000000000000", "1 -8446744073709551616"}}).sentence, "2^64");
  EXPECT_EQ(shownBy({{"4294967296", "0"}}).id, "") << "a program may print 0 for any reason";
}

TEST(Answers, ARemainderThatIsNotTakenOrIsNegative) {
  EXPECT_EQ(shownBy({{"976371285", "1267650600228229401496703205376"}}).id, "missing-modulus");
  EXPECT_EQ(shownBy({{"998244352", "-1"}}).id, "negative-remainder");
  const Outputs by_10007 = sixOutputs(
      [](const auto& text, int answer) { return std::pair(text, std::to_string(answer * 10008)); });
  EXPECT_EQ(shownBy(by_10007).id, "");
  EXPECT_CONTAINS(shownBy(by_10007, {10007}).sentence, "right modulo 10007");
  EXPECT_EQ(shownBy({by_10007.front()}, {10007}).id, "");
}

TEST(Answers, OffByOneOnlyIfThroughoutAndOnVariedAnswers) {
  Outputs outputs =
      sixOutputs([](const auto& text, int answer) { return std::pair(text, std::to_string(answer - 1)); });
  EXPECT_EQ(shownBy(outputs).sentence,
            "In 6 of 6 wrong cases compared, each wrong number is too low by exactly 1.");
  EXPECT_EQ(shownBy({outputs.front()}).id, "");
  EXPECT_EQ(shownBy(Outputs(30, {"1", "0"})).id, "");
  outputs.emplace_back("20", "18");
  EXPECT_EQ(shownBy(outputs).id, "");
}

TEST(Answers, LostDigits) {
  EXPECT_EQ(shownBy({{"1234567", "1.23457e+06"}, {"0.333333333", "0.33"}, {"2.718281828", "2.71828"}}).id,
            "rounded");
  EXPECT_EQ(shownBy({{"9007199254740993", "9007199254740992"},
                     {"123456789012345678", "123456789012345680"},
                     {"999999999999999999", "1000000000000000000"}})
                .id,
            "precision");
  EXPECT_EQ(shownBy({{"1000001", "1000000"}, {"2000002", "2000000"}, {"3000003", "3000000"}}).id, "");
}

TEST(Answers, TheRightItemsInAnotherForm) {
  const auto id_for = [](const std::string& right_end, const std::string& printed_end) {
    return shownBy(sixOutputs([&](const auto& text, int) {
             return std::pair(text + right_end, text + printed_end);
           }))
        .id;
  };
  EXPECT_EQ(id_for(" 20 30", " 30 20"), "order");
  EXPECT_EQ(id_for(" 20 30", " 20"), "ends-early");
  EXPECT_EQ(id_for("", "\n-1"), "goes-on");
  EXPECT_EQ(id_for("", ".0"), "notation");
  EXPECT_EQ(id_for(" 20 30", " 20 x"), "");
  EXPECT_EQ(shownBy({{"Yes", "YES"}}).id, "letter-case");
  EXPECT_EQ(shownBy(sixOutputs([](const auto& text, int) {
              return std::pair("[" + text + ", 5]", "[5, " + text + "]");
            })).id,
            "reversed");
}

TEST(Answers, AnyOutputHasTheItemsOfAPermutation) {
  EXPECT_EQ(shownBy({{"1 2 3", "2 1 3"},
                     {"1 3 2", "3 1 2"},
                     {"2 1 3", "1 2 3"},
                     {"2 3 1", "3 2 1"},
                     {"3 1 2", "1 3 2"}})
                .id,
            "");
}

TEST(Answers, AlwaysTheSameOutput) {
  EXPECT_CONTAINS(shownBy(sixOutputs([](const auto& text, int) { return std::pair(text, "-1"); })).sentence,
                  "the same, `-1`");
  EXPECT_EQ(shownBy(Outputs(30, {"Yes", "No"})).id, "");
}

/// The answer is the input, and the program prints 1 more wherever `model` has an @.
std::optional<AnswerPlace> placeOfWrongAnswerIn(const std::string& model, std::vector<Case> samples) {
  FakeExecutor program([&](const std::string& input) {
    std::string output = model;
    return printing(output.replace(output.find('@'), 1, std::to_string(std::stoi(input) + 1)));
  });
  const Judge judge(echoTask({.samples = std::move(samples)}), program);
  return answerAmongPrints(judge, {{"40"}, judge.fresh({"40"})});
}

TEST(DebugPrints, AreSeenBesideAWrongAnswer) {
  const std::vector<Case> samples{{"20"}, {"30"}};
  EXPECT_EQ(placeOfWrongAnswerIn("cnt 3\n@\n", samples), AnswerPlace::kLastLine);
  EXPECT_EQ(placeOfWrongAnswerIn("cnt 3\n@\n", {}), AnswerPlace::kLastLine);
  EXPECT_EQ(placeOfWrongAnswerIn("3 3\n@\n", samples), AnswerPlace::kLastLine);
  EXPECT_EQ(placeOfWrongAnswerIn("@\ndone\n", samples), AnswerPlace::kFirstWord);
  EXPECT_EQ(placeOfWrongAnswerIn("answer: @\n", samples), AnswerPlace::kLastWord);
}

TEST(DebugPrints, AreNotJustAnyExtraOutput) {
  EXPECT_EQ(placeOfWrongAnswerIn("3\n@\n", {}), std::nullopt) << "one line too many may be the fault";
  EXPECT_EQ(placeOfWrongAnswerIn("3 3\n3 @\n", {{"20"}, {"30"}}), std::nullopt) << "a grid has no answer";
}

}  // namespace
}  // namespace sharklab::stress
