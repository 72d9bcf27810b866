#include "stress/evidence/answers.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>

#include "format/scaled_number.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::stress {
namespace {

using format::Wide;
using Items = std::vector<std::string>;

constexpr std::size_t kMostShownOutputBytes = 40;
/// With fewer different right answers, the wrong ones may be alike because their cases are.
constexpr std::size_t kAnswersBeyondChance = 5;
constexpr std::size_t kAnswersForClosePattern = 3;

struct WrongAnswer {
  Items right;
  Items printed;
};

/// A way to be wrong.
struct AnswerPattern {
  std::string id;
  std::string clause;
  std::function<bool(const WrongAnswer&)> fits;
  /// It must fit all wrong cases, and they must have so many different right answers. 0 for one that chance
  /// cannot give even once.
  std::size_t least_answers = 0;
};

/// Words, or the values that a function returns.
Items itemsOf(std::string text) {
  std::ranges::replace_if(
      text,
      [](char letter) {
        return contains("[],", {&letter, 1});
      },
      ' ');
  const std::vector<std::string_view> words = splitWords(text);
  return {words.begin(), words.end()};
}

/// Whether the items pair up, and `holds` of each pair that differs.
std::function<bool(const WrongAnswer&)> inEachItem(
    const std::function<bool(const std::string& right, const std::string& printed)>& holds) {
  return [holds](const WrongAnswer& wrong) {
    return wrong.right != wrong.printed &&
           std::ranges::equal(wrong.right, wrong.printed, [&](const auto& right, const auto& printed) {
             return right == printed || holds(right, printed);
           });
  };
}

/// From 0 up, of a whole number of any length.
std::optional<Wide> residueOf(std::string_view word, Wide modulus) {
  if (!format::scaledNumber(word, 0)) {
    return std::nullopt;
  }
  const bool is_negative = word.starts_with('-');
  Wide residue = 0;
  for (const char digit : word.substr(is_negative ? 1 : 0)) {
    residue = (10 * residue + (digit - '0')) % modulus;
  }
  return is_negative ? (modulus - residue) % modulus : residue;
}

bool areCongruent(std::string_view right, std::string_view printed, Wide modulus) {
  const std::optional<Wide> residue = residueOf(right, modulus);
  return residue && residue == residueOf(printed, modulus) &&
         format::scaledNumber(right, 0) != format::scaledNumber(printed, 0);
}

std::optional<long double> realOf(const std::string& word) {
  char* end = nullptr;
  const long double value = std::strtold(word.c_str(), &end);
  const bool is_decimal = word.find_first_not_of("0123456789+-.eE") == std::string::npos;
  return is_decimal && *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

/// The worth of the last digit of a number with a point or an exponent: 0.01 for 3.14, and 10 for 1.23e+03.
long double lastPlaceOf(const std::string& number) {
  const std::size_t exponent = std::min(number.find_first_of("eE"), number.size());
  const std::size_t point = number.find('.');
  const auto decimals = static_cast<long double>(point < exponent ? exponent - point - 1 : 0);
  return std::pow(
      10.0L, (exponent < number.size() ? realOf(number.substr(exponent + 1)).value_or(0) : 0) - decimals);
}

bool isWhole(std::string_view number) {
  return number.find_first_of(".eE") == std::string_view::npos;
}

bool isSameNumber(const std::string& right, const std::string& printed) {
  constexpr std::size_t kExactDigits = 18;
  const auto is_exact = [](std::string_view number) {
    return number.find_last_not_of("0.") + 1 <= kExactDigits;
  };
  return is_exact(right) && is_exact(printed) && realOf(right) && realOf(right) == realOf(printed);
}

bool isRounded(const std::string& right, const std::string& printed) {
  constexpr long double kHalf = 0.500001L;
  return realOf(right) && realOf(printed) && !isWhole(printed) &&
         std::abs(*realOf(right) - *realOf(printed)) <= kHalf * lastPlaceOf(printed);
}

/// As near as a `float` gets to a real, or a `double` to a whole number that is too long for it.
bool isImprecise(const std::string& right, const std::string& printed) {
  const long double most_error = isWhole(right) ? 1e-15L : 1e-6L;
  return realOf(right) && realOf(printed) &&
         std::abs(*realOf(right) - *realOf(printed)) <= most_error * std::abs(*realOf(right));
}

/// A mask, a power of two or a limit is as likely where the low bits are all alike.
bool hasTellingBits(std::string_view number) {
  constexpr Wide kLowBits = Wide{1} << 32;
  const Wide bits = residueOf(number, kLowBits).value_or(0);
  return bits != 0 && bits != kLowBits - 1;
}

AnswerPattern overflowOf(int bits, const std::vector<WrongAnswer>& all) {
  const auto congruent = [modulus = Wide{1} << bits](const std::string& right, const std::string& printed) {
    return areCongruent(right, printed, modulus);
  };
  const bool is_telling = std::ranges::any_of(all, inEachItem([&](const auto& right, const auto& printed) {
                                                return congruent(right, printed) && hasTellingBits(right);
                                              }));
  return {"overflow",
          tr("the output equals the right answer modulo 2^{0}, as when a {0}-bit number overflows", bits),
          inEachItem(congruent), is_telling ? 0 : kAnswersForClosePattern};
}

void addModulus(std::int64_t modulus, std::vector<AnswerPattern>& patterns) {
  // A small or round one could be the difference for another reason.
  const bool is_telling = modulus > 1'000'000 && modulus % 2 != 0;
  const auto unreduced = [modulus](bool only_negative) {
    return inEachItem([=](const std::string& right, const std::string& printed) {
      return areCongruent(right, printed, modulus) &&
             format::scaledNumber(right, 0) == residueOf(right, modulus) &&
             (!only_negative || printed.starts_with('-'));
    });
  };
  const std::size_t least_answers = is_telling ? 0 : kAnswersBeyondChance;
  patterns.push_back({"negative-remainder",
                      tr("the output is right modulo {}, but is negative, as `%` can leave it", modulus),
                      unreduced(true), least_answers});
  patterns.push_back({"missing-modulus",
                      tr("the output is right modulo {}, but is not reduced to its remainder", modulus),
                      unreduced(false), least_answers});
}  // NOLINT(clang-analyzer-cplusplus.NewDeleteLeaks): the patterns own their functions.

void addOffset(const WrongAnswer& shrunk, std::vector<AnswerPattern>& patterns) {
  const auto offset_of = [](const std::string& right, const std::string& printed) -> std::optional<Wide> {
    constexpr std::size_t kMostExactDigits = 19;
    const auto from = format::scaledNumber(right, 0);
    const auto to = format::scaledNumber(printed, 0);
    return from && to && std::max(right.size(), printed.size()) <= kMostExactDigits
               ? std::optional(*to - *from)
               : std::nullopt;
  };
  const auto [right, printed] = std::ranges::mismatch(shrunk.right, shrunk.printed);
  const Wide offset = right == shrunk.right.end() || printed == shrunk.printed.end()
                          ? 0
                          : offset_of(*right, *printed).value_or(0);
  if (offset != 0) {
    patterns.push_back(
        {"offset",
         offset > 0 ? tr("each wrong number is too high by exactly {}", offset)
                    : tr("each wrong number is too low by exactly {}", -offset),
         inEachItem([=](const auto& one, const auto& two) { return offset_of(one, two) == offset; }),
         kAnswersBeyondChance});
  }
}

Items sortedItems(Items items) {
  std::ranges::sort(items);
  return items;
}

/// Where the answer is an order of 1 to N, any output has the right items.
bool isPermutation(const Items& items) {
  const std::set<std::string> distinct(items.begin(), items.end());
  return distinct.size() == items.size() && std::ranges::all_of(items, [&](const std::string& item) {
           const std::optional<Wide> number = format::scaledNumber(item, 0);
           return number && *number >= 0 && *number <= std::ssize(items);
         });
}

bool startsWithItems(const Items& longer, const Items& start) {
  return !start.empty() && start.size() < longer.size() &&
         std::equal(start.begin(), start.end(), longer.begin());
}

void addLayouts(const std::vector<WrongAnswer>& all, std::vector<AnswerPattern>& patterns) {
  patterns.push_back({"reversed", tr("the output has the right items in reverse order"),
                      [](const WrongAnswer& wrong) {
                        return wrong.right != wrong.printed &&
                               wrong.right == Items(wrong.printed.rbegin(), wrong.printed.rend());
                      },
                      kAnswersBeyondChance});
  if (!std::ranges::all_of(all, isPermutation, &WrongAnswer::right)) {
    patterns.push_back({"order", tr("the output has the right items in another order"),
                        [](const WrongAnswer& wrong) {
                          return wrong.right != wrong.printed &&
                                 sortedItems(wrong.right) == sortedItems(wrong.printed);
                        },
                        kAnswersBeyondChance});
  }
  patterns.push_back({"ends-early", tr("the output is right as far as it goes, but ends too early"),
                      [](const WrongAnswer& wrong) { return startsWithItems(wrong.right, wrong.printed); },
                      kAnswersBeyondChance});
  patterns.push_back({"goes-on", tr("the output starts with the right answer, but goes on after it"),
                      [](const WrongAnswer& wrong) { return startsWithItems(wrong.printed, wrong.right); },
                      kAnswersBeyondChance});
}

/// The more telling come first. That of the shrunk case is the first of `all`.
std::vector<AnswerPattern> patternsFor(const std::vector<WrongAnswer>& all, std::string_view shrunk_output,
                                       std::span<const std::int64_t> constants) {
  constexpr std::int64_t kLeastModulus = 1000;
  std::vector<AnswerPattern> patterns{
      {"letter-case", tr("the output differs from the right answer only in upper and lower case"),
       inEachItem(
           [](const auto& right, const auto& printed) { return lowerCase(right) == lowerCase(printed); })},
      {"notation", tr("the output has the right numbers, but writes them in another way"),
       inEachItem(isSameNumber), 1},
      overflowOf(64, all),
      overflowOf(32, all)};
  std::set<std::int64_t, std::greater<>> moduli{1'000'000'007, 1'000'000'009, 998'244'353};
  std::ranges::copy_if(constants, std::inserter(moduli, moduli.end()),
                       [](std::int64_t constant) { return constant >= kLeastModulus; });
  for (const std::int64_t modulus : moduli) {
    addModulus(modulus, patterns);
  }
  patterns.push_back(
      {"same-output",
       shrunk_output.empty()
           ? tr("it prints nothing")
           : tr("it prints the same, `{}`", printable(shrunk_output, kMostShownOutputBytes)),
       [same = all.front().printed](const WrongAnswer& wrong) { return wrong.printed == same; },
       kAnswersBeyondChance});
  addOffset(all.front(), patterns);
  patterns.push_back({"rounded", tr("the output is the right answer, rounded to too few digits"),
                      inEachItem(isRounded), kAnswersForClosePattern});
  patterns.push_back(
      {"precision", tr("the output is wrong only in its last digits, as when floating point loses precision"),
       inEachItem(isImprecise), kAnswersForClosePattern});
  addLayouts(all, patterns);
  return patterns;
}

bool fitsBeyondChance(const AnswerPattern& pattern, const std::vector<WrongAnswer>& all,
                      std::size_t fitting) {
  std::set<Items> answers;
  for (const WrongAnswer& wrong : all) {
    answers.insert(wrong.right);
  }
  return pattern.least_answers == 0 || (fitting == all.size() && answers.size() >= pattern.least_answers);
}

}  // namespace

std::optional<Fact> whatAnswersShow(const Sample& sample, std::span<const std::int64_t> constants) {
  const auto is_wrong = [](const Trial& trial) {
    return trial.fault.verdict == runner::Verdict::kWrongAnswer && trial.expected;
  };
  if (!is_wrong(sample.front().trial)) {
    return std::nullopt;
  }
  std::vector<WrongAnswer> all;
  for (const Sampled& sampled : sample) {
    if (is_wrong(sampled.trial)) {
      all.push_back({itemsOf(*sampled.trial.expected), itemsOf(sampled.trial.actual)});
    }
  }
  // Of two that hold, as a negative remainder and a missing modulus may, the one that fits more cases.
  std::optional<Fact> fact;
  std::size_t most_fitting = 0;
  for (const AnswerPattern& pattern : patternsFor(all, trimmed(sample.front().trial.actual), constants)) {
    const std::size_t fitting = pattern.fits(all.front()) ? std::ranges::count_if(all, pattern.fits) : 0;
    if (fitting > most_fitting && fitsBeyondChance(pattern, all, fitting)) {
      most_fitting = fitting;
      fact = {pattern.id, all.size() == 1 ? tr("In this case, {}.", pattern.clause)
                                          : tr("In {} of {} wrong cases compared, {}.", fitting, all.size(),
                                               pattern.clause)};
    }
  }
  return fact;
}

}  // namespace sharklab::stress
