#include "format/draft/match.hpp"

namespace sharklab::format::draft {
namespace {

class SampleMatcher {
 public:
  SampleMatcher(const Layout& layout, const SampleText& sample, DraftMatch& result)
      : layout_(layout), result_(result), cursor_{.lines = sample.lines} {}

  void run() {
    const Outcome outcome = readSteps(0);
    result_.fits = outcome != Outcome::kMisfit;
    result_.lines_left += cursor_.lines.size();
    if (outcome == Outcome::kRanOut && !cursor_.lines.empty() && !result_.frontier) {
      result_.frontier = cursor_;
    }
  }

 private:
  enum class Outcome : std::uint8_t {
    kRead,
    kMisfit,
    kRanOut,   ///< The next step, once there is one, is this sample's next.
    kWaiting,  ///< This sample has no pass of a repeat that is still being laid out.
  };

  /// Up to the end of the repeat that holds `step`.
  Outcome readSteps(int step) {
    for (; step < std::ssize(layout_); ++step) {
      if (layout_[step].kind == StepKind::kRepeatEnd) {
        return Outcome::kRead;
      }
      if (layout_[step].kind == StepKind::kRepeat) {
        if (const Outcome outcome = readRepeat(step); outcome != Outcome::kRead) {
          return outcome;
        }
        step = endOfRepeat(layout_, step);
      } else if (!readInLine(step)) {
        return Outcome::kMisfit;
      }
    }
    return Outcome::kRanOut;
  }

  Outcome readRepeat(int step) {
    const Count& count = layout_[step].count;
    const Value stated = count.formula != nullptr ? count.valueIn(cursor_.values) : 0;
    if (stated < 0 || stated > std::ssize(cursor_.lines)) {
      return Outcome::kMisfit;
    }
    const NameSet names = cursor_.names;
    Value passes = 0;
    while (count.formula != nullptr ? passes < stated : !cursor_.lines.empty() && !isAt(count.mark)) {
      const std::size_t lines_before = cursor_.lines.size();
      cursor_.values[step] = ++passes;
      if (const Outcome outcome = readSteps(step + 1); outcome != Outcome::kRead) {
        return outcome;
      }
      if (count.formula == nullptr && cursor_.lines.size() == lines_before) {
        return Outcome::kMisfit;  // It would never end.
      }
      cursor_.names = names;
    }
    if (endOfRepeat(layout_, step) == std::ssize(layout_)) {
      return Outcome::kWaiting;
    }
    noteCount(step, passes);
    if (count.mark != nullptr) {
      if (cursor_.lines.empty()) {
        return Outcome::kMisfit;
      }
      cursor_.lines = cursor_.lines.subspan(1);
    }
    return Outcome::kRead;
  }

  [[nodiscard]] bool isAt(const Line* mark) const {
    return mark != nullptr && std::ranges::equal(cursor_.lines.front(), *mark, {}, &Word::text, &Word::text);
  }

  bool readInLine(int step) {
    const StepKind kind = layout_[step].kind;
    if (kind == StepKind::kLineEnd) {
      is_in_line_ = false;
      return words_.empty();
    }
    if (kind == StepKind::kArray) {
      return readArray(step);
    }
    if (!enterLine()) {
      return false;
    }
    if (kind == StepKind::kOneOf) {
      return readBranch(result_.steps[step]);
    }
    const Word& word = takeInto(result_.steps[step].column);
    cursor_.values[step] = word.kind == WordKind::kInteger ? word.value : -1;
    cursor_.names |= only(step);
    return true;
  }

  bool readArray(int step) {
    const Count& count = layout_[step].count;
    Value length = count.formula != nullptr ? count.valueIn(cursor_.values) : 1;
    if (length < 0 || (length > 0 && !enterLine())) {
      return false;
    }
    if (count.mark != nullptr) {
      length = std::ranges::find(words_, count.mark->back().text, &Word::text) - words_.begin();
    } else if (count.formula == nullptr) {
      length = std::ssize(words_);
    }
    const int marks = count.mark != nullptr ? 1 : 0;
    if (length > std::ssize(words_) - marks) {
      return false;
    }
    noteCount(step, length);
    for (Value taken = 0; taken < length; ++taken) {
      takeInto(result_.steps[step].column);
    }
    words_ = words_.subspan(marks);
    return true;
  }

  bool readBranch(MatchFindings& findings) {
    constexpr std::size_t kMostBranches = 12;
    constexpr std::size_t kMostArguments = 8;
    const Word& opener = words_.front();
    words_ = words_.subspan(1);
    const bool can_open = opener.kind == WordKind::kText || opener.length == 1 || opener.text.ends_with("00");
    if (!can_open || words_.size() > kMostArguments) {
      return false;
    }
    std::vector<Column>& columns = findings.branches.try_emplace(opener.text, words_.size()).first->second;
    if (columns.size() != words_.size() || findings.branches.size() > kMostBranches) {
      return false;
    }
    for (Column& column : columns) {
      takeInto(column);
    }
    return true;
  }

  /// Whether a word is there to take. A line is entered late, since one of empty arrays is blank.
  bool enterLine() {
    if (!is_in_line_ && !cursor_.lines.empty()) {
      is_in_line_ = true;
      words_ = cursor_.lines.front();
      cursor_.lines = cursor_.lines.subspan(1);
      ++result_.words_read;
    }
    return !words_.empty();
  }

  const Word& takeInto(Column& column) {
    const Word& word = words_.front();
    words_ = words_.subspan(1);
    ++result_.words_read;
    column.words.push_back(&word);
    column.least = std::min(column.least, word.value);
    column.greatest = std::max(column.greatest, word.value);
    column.longest = std::max(column.longest, word.length);
    column.decimals = std::max(column.decimals, word.decimals);
    column.numbers += word.kind == WordKind::kInteger || word.kind == WordKind::kReal ? 1 : 0;
    column.texts += word.kind == WordKind::kText ? 1 : 0;
    keepNames(column.as_long_as, [&](Value named) { return word.length == named; });
    keepNames(column.at_most, [&](Value named) { return word.value <= named; });
    keepNames(column.below, [&](Value named) { return word.value < named; });
    return word;
  }

  void noteCount(int step, Value count) {
    result_.steps[step].counts.push_back(count);
    keepNames(result_.steps[step].as_many_as, [&](Value named) { return count == named; });
  }

  template <class Test>
  void keepNames(NameSet& names, Test holds) const {
    names &= cursor_.names;
    for (NameSet rest = names; rest != 0; rest &= rest - 1) {
      if (!holds(cursor_.values[firstOf(rest)])) {
        names &= ~only(firstOf(rest));
      }
    }
  }

  const Layout& layout_;
  DraftMatch& result_;
  Cursor cursor_;
  std::span<const Word> words_;  ///< What is left of the line.
  bool is_in_line_ = false;
};

}  // namespace

DraftMatch match(const Layout& layout, std::span<const SampleText> samples) {
  DraftMatch result{.steps = std::vector<MatchFindings>(layout.size())};
  for (std::size_t index = 0; index < samples.size() && result.fits; ++index) {
    SampleMatcher(layout, samples[index], result).run();
  }
  return result;
}

}  // namespace sharklab::format::draft
