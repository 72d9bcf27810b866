#include "stress/edits/likeliest.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "runner/edit/proposals.hpp"
#include "support/text.hpp"

namespace sharklab::stress {
namespace {

using runner::Edit;

/// More would make the build slow, and could take a method of Java past its limit of 64 KB.
constexpr std::size_t kMostEdits = 900;
constexpr std::size_t kMostEditsOfSite = 100;
constexpr std::size_t kMostAnswerWords = 4;

runner::EditHints hintsFrom(const Judge& judge, const Sample& sample) {
  std::set<std::string> words;
  for (const Sampled& sampled : sample) {
    const std::string_view answer = sampled.tried.expected ? trimmed(*sampled.tried.expected) : "";
    if (!answer.empty() &&
        std::ranges::all_of(answer, [](unsigned char letter) { return std::isalpha(letter) != 0; })) {
      words.emplace(answer);
    }
  }
  runner::EditHints hints;
  if (words.size() <= kMostAnswerWords) {
    hints.words.assign(words.begin(), words.end());
  }
  std::vector<std::int64_t> constants = judge.task().oracle->constants();
  std::ranges::copy(judge.executor().constants(), std::back_inserter(constants));
  for (const int modulus : {998'244'353, 1'000'000'007}) {
    if (std::ranges::count(constants, modulus) > 0) {
      hints.modulus = modulus;
    }
  }
  return hints;
}

}  // namespace

std::vector<runner::Edit> likeliestEdits(const Judge& judge, const Sample& sample, const runner::Tree& tree,
                                         const std::vector<int>& lines) {
  std::vector<Edit> edits =
      runner::proposeEdits(tree, {lines.begin(), lines.end()}, hintsFrom(judge, sample));
  const auto unlikeliness = [&](const Edit& edit) {
    const auto is_its = [&](int line) { return edit.site->line <= line && line <= edit.site->last_line; };
    const auto place = std::ranges::find_if(lines, is_its) - lines.begin();
    return (place + 5) * (edit.kind == Edit::Kind::kName ? 4 : (edit.kind == Edit::Kind::kAddition ? 3 : 1));
  };
  std::ranges::stable_sort(edits, {}, unlikeliness);
  std::map<const runner::Node*, std::size_t> counts;
  std::erase_if(edits, [&](const Edit& edit) { return ++counts[edit.site] > kMostEditsOfSite; });
  edits.resize(std::min(edits.size(), kMostEdits));
  return edits;
}

}  // namespace sharklab::stress
