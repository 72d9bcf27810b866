#include <regex>

#include "support/text.hpp"
#include "tests/cli/stress_report.hpp"

namespace sharklab::testing {
namespace {

bool speaksKorean(const std::string& variables, const std::string& arguments = "--help") {
  const Finished finished = Folder().bash("env -u LANGUAGE -u LC_ALL -u LC_MESSAGES -u LANG " + variables +
                                          " \"$SHARKLAB\" " + arguments);
  EXPECT_EQ(finished.status, 0) << finished.err;
  EXPECT_NE(contains(finished.out, "사용법"), contains(finished.out, "Usage")) << finished.out;
  return contains(finished.out, "사용법");
}

TEST(Language, FollowsTheEnvironmentWithoutAGeneratedLocale) {
  for (const char* korean :
       {"LANG=ko_KR.UTF-8", "LC_ALL=ko_KR.utf8 LANG=en_US.UTF-8", "LC_MESSAGES=ko", "LANGUAGE=ko",
        "LANGUAGE=fr:ko_KR:en LC_ALL=C.UTF-8", "LANGUAGE= LC_ALL= LANG=ko_KR", "LANGUAGE=fr LANG=ko"}) {
    EXPECT_TRUE(speaksKorean(korean)) << korean;
  }
  for (const char* english : {"", "LANG=kok_IN", "LC_ALL=en_US.UTF-8 LANG=ko_KR.UTF-8",
                              "LANGUAGE=en:ko LANG=ko_KR", "LC_ALL=C LANGUAGE=ko"}) {
    EXPECT_FALSE(speaksKorean(english)) << english;
  }
}

TEST(Language, TheFlagOverridesFromAnyPlace) {
  EXPECT_TRUE(speaksKorean("LC_ALL=C", "--lang ko stress --help"));
  EXPECT_TRUE(speaksKorean("", "stress --help --lang=ko"));
  EXPECT_FALSE(speaksKorean("LANG=ko_KR.UTF-8", "stress --lang en --help"));
  EXPECT_CONTAINS(Folder().sharklab({"stress", "--lang", "cpp"}).err, "--language");
  EXPECT_CONTAINS(Folder().sharklab({"stress", "--lang"}).err, "must be en or ko");
}

TEST(Language, ChangesTheSentencesAndNothingElse) {
  const std::vector<std::string> english{"21610", example("rain_dance/wrong.cpp")};
  const StressReport in_english = runStress(Folder(), english);
  const StressReport in_korean = runStress(Folder(), {english[0], english[1], "--lang=ko"});
  EXPECT_EQ(in_korean.verdict, "wrong_answer");
  EXPECT_EQ(in_korean.diagnosis, "stops-without-clouds");
  EXPECT_EQ(in_korean.input, in_english.input);
  EXPECT_EQ(in_korean.origin, in_english.origin);
  EXPECT_NE(in_korean.detail, in_english.detail);
}

TEST(Language, AReportInKoreanHasNoEnglishSentence) {
  const Folder folder;
  const std::regex english(R"(\b(the|is|of|and|with|your) [a-z])", std::regex::icase);
  for (const std::string arguments :
       {"list 17143", "replay 16236 --mistake blocked-by-equal --example", "format 17144 | grep '#'",
        "stress --help", "solve", "stress --seed", "validate 17143 absent.txt"}) {
    const std::string text = folder.bash("LANGUAGE=ko \"$SHARKLAB\" 2>&1 " + arguments).out;
    EXPECT_TRUE(displayWidth(text) < text.size()) << text;
    EXPECT_FALSE(std::regex_search(text, english)) << text;
  }
}

TEST(Language, TheClosingTableLinesUp) {
  const Folder folder;
  folder.write("week/민수.py", "input(); print(0)");
  folder.write("week/a.py", "print(input() / 0)");
  const Finished finished =
      folder.sharklab({"stress", "16236", "week", "--lang=ko", "--no-trace", "--html=a.html"});
  const std::vector<std::string_view> lines = splitLines(finished.out);
  ASSERT_GE(lines.size(), 3) << finished.err;
  const std::size_t column = displayWidth(lines[0].substr(0, lines[0].find("결과")));
  EXPECT_EQ(displayWidth(lines[1].substr(0, lines[1].find("런타임 에러"))), column) << finished.out;
  EXPECT_EQ(displayWidth(lines[2].substr(0, lines[2].find("틀렸습니다"))), column) << finished.out;
}

}  // namespace
}  // namespace sharklab::testing
