#include "format/draft/cost.hpp"

#include <cmath>

#include "format/draft/roles.hpp"

namespace sharklab::format::draft {
namespace {

// The parts of a layout.
constexpr double kLineBits = 2.5;
constexpr double kValueBits = 0.7;
constexpr double kArrayBits = 1.5;
constexpr double kArrayAmongValuesBits = 3.5;
constexpr double kRepeatBits = 1;
constexpr double kNoHeaderBits = 1;
constexpr double kHeaderWithoutCountBits = 2;
constexpr double kTestCountAmongValuesBits = 2.5;
constexpr double kOneOfBits = 3;
constexpr double kBranchBits = 2.2;

// Its counts, besides their formulas.
constexpr double kCountedAgainBits = 1;
constexpr double kTestCountAgainBits = 5;
constexpr double kPassedOverBits = 0.2;
constexpr double kCounterBits = 3;
constexpr double kMarkBits = 4;
constexpr double kFirstMarkBits = 2;
constexpr double kUnboundedBits = 4.7;

// What it leaves unexplained in the samples.
constexpr double kUnboundedCountBits = 1.5;
constexpr double kPassBeforeMarkBits = 0.7;
constexpr double kMostBitsBeforeMark = 6;
constexpr double kShortRowBits = 4.5;
constexpr double kShortArrayBits = 2.3;
constexpr double kSquareBits = 3;
constexpr double kOddWordBits = 3;
constexpr double kTextValueBits = 1;
constexpr double kIdleBits = 0.8;
constexpr double kIdleAloneBits = 2.5;

/// Sizes tend to be used once each, in the order of their line, and soon after it.
double nameBits(const Layout& layout, int name, int user, NameSet used) {
  if (layout[name].kind == StepKind::kRepeat) {
    return kCounterBits;
  }
  double bits = (used & only(name)) != 0 ? kCountedAgainBits : 0;
  for (int step = name; !beginsLine(layout, step); --step) {
    bits += (used & only(step - 1)) == 0 ? kPassedOverBits : 0;
  }
  for (int step = name; step < user; ++step) {
    bits += layout[step].kind == StepKind::kLineEnd ? kPassedOverBits : 0;
    if (layout[step].kind == StepKind::kRepeat && layout[step].count.first == name &&
        endOfLine(layout, step) < user && !repeatsOneLine(layout, step)) {
      bits += kTestCountAgainBits;
    }
  }
  return bits;
}

double countBits(const Layout& layout, int step, NameSet used) {
  const Count& count = layout[step].count;
  if (count.formula == nullptr) {
    if (count.mark == nullptr) {
      return kUnboundedBits;
    }
    return step == 0 && layout[step].kind == StepKind::kRepeat ? kFirstMarkBits : kMarkBits;
  }
  double bits = count.formula->bits + std::log2(std::max(count.constant, 1)) / 2;
  for (const int name : {count.first, count.second}) {
    bits += name >= 0 ? nameBits(layout, name, step, used) : 0;
  }
  return bits;
}

double repeatBits(const Layout& layout, int repeat) {
  const Count& count = layout[repeat].count;
  if (repeat == 0 && count.mark == nullptr) {
    return kRepeatBits + kNoHeaderBits;
  }
  if (count.isUnbounded()) {
    return kRepeatBits + kHeaderWithoutCountBits;
  }
  const bool is_odd_block =
      !repeatsOneLine(layout, repeat) && count.first >= 0 && !isAloneOnLine(layout, count.first);
  return kRepeatBits + (is_odd_block ? kTestCountAmongValuesBits : 0);
}

/// Numbers and text seldom share a field.
double mixtureBits(const Column& column) {
  const auto odd_words = static_cast<double>(std::min(column.texts, column.numbers));
  return kOddWordBits * std::log2(1 + odd_words);
}

/// Lines of one to three values are so common that a size often equals their width by chance.
double chanceBits(const Layout& layout, int array, const MatchFindings& findings) {
  const auto [shortest, longest] = findings.countRange();
  const bool is_row = array > 0 && layout[array - 1].kind == StepKind::kRepeat;
  const double bits = (is_row ? kShortRowBits : kShortArrayBits) - static_cast<double>(longest);
  return shortest == longest && longest > 0 ? std::max(bits, 0.0) : 0;
}

/// Whether a repeat has as many lines as each has values or characters, like a board of fixed size.
bool isSquare(const Layout& layout, int repeat, const DraftMatch& found) {
  const MatchFindings& first = found.steps[repeat + 1];
  Value width = endOfLine(layout, repeat) - repeat - 1;
  if (width == 1) {
    width = first.counts.empty() ? first.column.longest : first.counts.front();
  }
  return found.steps[repeat].counts.front() == width;
}

double countsMetBits(const Layout& layout, int step, const DraftMatch& found) {
  const Count& count = layout[step].count;
  const MatchFindings& findings = found.steps[step];
  const bool is_repeat = layout[step].kind == StepKind::kRepeat;
  if (count.isUnbounded()) {
    double bits = is_repeat && isSquare(layout, step, found) ? kSquareBits : 0;
    for (const Value met : findings.counts) {
      bits += kUnboundedCountBits + std::log2(std::max<Value>(met, 4)) / 2;
    }
    return bits;
  }
  if (count.mark == nullptr) {
    return is_repeat ? 0 : chanceBits(layout, step, findings);
  }
  // Or else one flat list would swallow tests that state their sizes.
  const auto has_count = [](const Step& inner) { return inner.count.names() != 0; };
  if (!is_repeat || std::any_of(&layout[step], &layout[endOfRepeat(layout, step)], has_count)) {
    return 0;
  }
  const auto passes = static_cast<double>(findings.countRange().max);
  return std::min(kPassBeforeMarkBits * passes, kMostBitsBeforeMark);
}

double branchBits(const MatchFindings& findings) {
  double bits = 0;
  for (const auto& [opener, columns] : findings.branches) {
    bits += kBranchBits;
    for (const Column& column : columns) {
      bits += kValueBits + mixtureBits(column);
    }
  }
  return bits;
}

}  // namespace

double layoutBits(const Layout& layout, int first_step) {
  double bits = 0;
  NameSet used = 0;
  for (int step = 0; step < first_step; ++step) {
    used |= layout[step].count.names();
  }
  for (int step = first_step; step < std::ssize(layout); ++step) {
    switch (layout[step].kind) {
      case StepKind::kValue:
        bits += kValueBits;
        break;
      case StepKind::kArray:
        bits += kArrayBits + countBits(layout, step, used);
        bits += isAloneOnLine(layout, step) ? 0 : kArrayAmongValuesBits;
        break;
      case StepKind::kOneOf:
        bits += kOneOfBits;
        break;
      case StepKind::kLineEnd:
        bits += kLineBits;
        break;
      case StepKind::kRepeat:
        bits += repeatBits(layout, step) + countBits(layout, step, used);
        break;
      case StepKind::kRepeatEnd:
        break;
    }
    used |= layout[step].count.names();
  }
  return bits;
}

double sampleBits(const Layout& layout, const DraftMatch& found) {
  double bits = 0;
  for (int step = 0; step < std::ssize(layout); ++step) {
    const MatchFindings& findings = found.steps[step];
    bits += mixtureBits(findings.column) + branchBits(findings);
    if (!findings.counts.empty()) {
      bits += countsMetBits(layout, step, found);
    }
    if (layout[step].kind == StepKind::kValue && findings.column.texts > 0) {
      bits += kTextValueBits;
    }
  }
  return bits;
}

double idleBits(const Layout& layout, const DraftMatch& found) {
  const Roles roles = rolesOf(layout, found);
  double bits = 0;
  for (NameSet idle = roles.integers & ~roles.sizes; idle != 0; idle &= idle - 1) {
    const int step = firstOf(idle);
    const bool is_heading = isAloneOnLine(layout, step) && repeatsAround(layout, step).empty();
    const int next = endOfLine(layout, step) + 1;
    if (next < std::ssize(layout) && layout[next].kind != StepKind::kRepeatEnd) {
      bits += is_heading ? kIdleAloneBits : kIdleBits;
    }
  }
  return bits;
}

}  // namespace sharklab::format::draft
