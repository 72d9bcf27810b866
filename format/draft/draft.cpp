#include "format/draft/draft.hpp"

#include "format/draft/cost.hpp"
#include "format/draft/print.hpp"
#include "format/draft/search.hpp"
#include "format/read.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"

namespace sharklab::format::draft {
namespace {

/// Any number of lines, each of any number of words. It fits every sample.
Layout looseLayout() {
  return {{StepKind::kRepeat}, {StepKind::kArray}, {StepKind::kLineEnd}, {StepKind::kRepeatEnd}};
}

/// Whether some part of it would fit nearly any lines.
bool isLoose(const Layout& layout, const DraftMatch& found) {
  for (int step = 0; step + 1 < std::ssize(layout); ++step) {
    const Step& first = layout[step + 1];
    const bool takes_any_lines = first.kind == StepKind::kArray && first.count.isUnbounded();
    const bool are_counted_sentences = layout[step].count.is("{0}") && found.steps[step + 1].column.texts > 0;
    if (layout[step].kind == StepKind::kRepeat && takes_any_lines && !are_counted_sentences) {
      return true;
    }
  }
  return false;
}

std::string adviceOn(const Layout& layout, const DraftMatch& found, std::int64_t sample_count) {
  const std::string samples = trn(sample_count, "{} sample", "{} samples");
  if (isLoose(layout, found)) {
    return tr(
        "A loose draft: no clear structure was found in {}, so it allows nearly any lines.\n"
        "Unless the input is free text, write the format from the statement instead.",
        samples);
  }
  // Real inputs are seldom so intricate, and with enough lines of its own a layout fits any sample.
  constexpr double kMostLikelyBits = 29;
  if (layoutBits(layout) > kMostLikelyBits) {
    return tr(
        "A doubtful draft: no simple layout fits {}, and this one may fit only by chance.\n"
        "Add samples, or write the format from the statement instead.",
        samples);
  }
  return tr("A draft from {}. Check the layout against the statement, and correct each guess.", samples);
}

std::string asComment(const std::string& lines) {
  return "# " + replaceAll(lines, "\n", "\n# ") + "\n";
}

}  // namespace

std::string draftFormat(std::span<const SampleText> samples,
                        const std::function<void(const Format&)>& check) {
  // From the boldest to the most careful: rounded limits can multiply to more than an input may hold.
  constexpr std::array<Guesses, 4> kAttempts{{{DraftLimits::kRounded, true},
                                              {DraftLimits::kRounded, false},
                                              {DraftLimits::kAsSeen, true},
                                              {DraftLimits::kAsSeen, false}}};
  std::string fault;
  for (const Layout& layout : {searchLayout(samples).value_or(looseLayout()), looseLayout()}) {
    const DraftMatch found = match(layout, samples);
    for (const Guesses guesses : kAttempts) {
      std::string text =
          asComment(adviceOn(layout, found, std::ssize(samples))) + printLayout(layout, found, guesses);
      try {
        const Format parsed = parse(text, tr("the draft"));
        for (const SampleText& sample : samples) {
          read(parsed, sample.text);
        }
        check(parsed);
        return text;
      } catch (const Error& error) {
        fault = error.what();
      }
    }
  }
  throw Error(tr("no format could be drafted. Try smaller samples, or write it by hand.\n{}", fault));
}

}  // namespace sharklab::format::draft
