#include <gtest/gtest.h>

#include "format/draft/draft.hpp"
#include "format/read.hpp"
#include "support/input_text.hpp"
#include "support/messages.hpp"
#include "tests/support/expect_text.hpp"

namespace sharklab::format {
namespace {

class FormatInKorean : public testing::Test {
 protected:
  void SetUp() override { setLanguage("ko"); }
  void TearDown() override { setLanguage("en"); }

  template <class Job>
  static std::string errorFrom(const Job& job) {
    try {
      job();
      return "";
    } catch (const Error& error) {
      return error.what();
    }
  }
};

TEST_F(FormatInKorean, ASlipOfSyntaxGetsItsRemedy) {
  EXPECT_CONTAINS(errorFrom([] { parse("N:1~5", "f"); }), "범위는 1..100처럼 점 두 개로 씁니다.");
}

TEST_F(FormatInKorean, AnInvalidInputIsToldWhatIsAllowed) {
  EXPECT_EQ(errorFrom([] { read(parse("N:1..5|9", "f"), "7"); }),
            "1번째 줄: N 값이 7입니다. 허용되는 값: 1 이상 5 이하 또는 9 (입력 형식의 1번째 줄)");
}

TEST_F(FormatInKorean, TheCauseOfAnUnreadableFileIsTranslated) {
  EXPECT_CONTAINS(errorFrom([] { readFile("missing.format"); }), "그런 파일이나 폴더가 없습니다");
}

TEST_F(FormatInKorean, ADraftHasKoreanCommentsAndStillParses) {
  const std::vector samples{draft::sampleOf("3\n4 1 7\n")};
  const std::string text = draft::draftFormat(samples, [](const Format&) {});
  EXPECT_CONTAINS(text, "# 예제 1개로 만든 초안입니다.");
  EXPECT_CONTAINS(text, "# 추측: 범위");
  EXPECT_NO_THROW(read(parse(text, "f"), "3\n4 1 7\n"));
}

}  // namespace
}  // namespace sharklab::format
