#include "cli/arguments/other_judges.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "support/text.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::cli {
namespace {

/// These count wherever they stand in a name, even with punctuation inside, as in "SW_Expert".
constexpr std::string_view kLongJudgeNames =
    // Untranslated: names of judges.
    "acwing algospot atcoder beecrowd codechef codeforces codetree codeup codility eolymp goorm hackerearth "
    "hackerrank jungol kattis leetcode lightoj lintcode luogu nowcoder programmers projecteuler softeer "
    "swacademy swexpert topcoder yukicoder 구름레벨 리트코드 소프티어 알고스팟 앳코더 정올 코드업 코드트리 "
    "코드포스 프로그래머스";
/// These also occur inside other words, and so must stand alone.
constexpr std::string_view kShortJudgeNames =
    // Untranslated: names of judges.
    "aizu aoj bzoj cses dmoj hdoj hdu loj pgs poj qoj sgu spoj swea timus uoj ural usaco uva zoj";
// Untranslated: names of Baekjoon.
constexpr std::string_view kBaekjoonNames = "boj baekjoon baekjun backjoon beakjoon acmicpc 백준";

/// The runs of Latin letters, in lower case. A capital after a small letter starts one, as in "kimSWEA".
std::string latinWordsOf(std::string_view name) {
  std::string words = " ";
  bool after_small = false;
  for (const char letter : name) {
    const bool is_capital = letter >= 'A' && letter <= 'Z';
    words += is_capital && after_small ? " " : "";
    after_small = letter >= 'a' && letter <= 'z';
    words += is_capital || after_small ? letter : ' ';
  }
  return lowerCase(words) + ' ';
}

}  // namespace

std::string otherJudgeIn(const std::filesystem::path& path) {
  const char* const home = std::getenv("HOME");  // Its name is the user's.
  for (std::filesystem::path rest = path; rest.has_filename() && rest != (home != nullptr ? home : "");
       rest = rest.parent_path()) {
    const std::string name = composed(rest.filename().string());
    std::string joined = lowerCase(name);
    std::erase_if(joined, [](char letter) { return contains(" _-.", {&letter, 1}); });
    if (std::ranges::any_of(splitWords(kBaekjoonNames),
                            [&](std::string_view judge) { return contains(joined, judge); })) {
      break;
    }
    for (const std::string_view judge : splitWords(kLongJudgeNames)) {
      if (contains(joined, judge)) {
        return std::string(judge);
      }
    }
    for (const std::string_view judge : splitWords(kShortJudgeNames)) {
      if (contains(latinWordsOf(name), std::string(" ").append(judge).append(" "))) {
        return std::string(judge);
      }
    }
  }
  return {};
}

}  // namespace sharklab::cli
