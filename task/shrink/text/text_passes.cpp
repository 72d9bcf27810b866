#include "task/shrink/text/text_passes.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <memory>
#include <set>
#include <unordered_map>
#include <utility>

#include "task/shrink/text/text_cut.hpp"

namespace sharklab::task {
namespace {

using TextEdit = std::function<void(TextDraft&)>;
using TextEdits = std::vector<TextEdit>;

/// How many of something to try: `most` on a small input, and fewer as each try gets dearer.
std::size_t affordable(const TextTable& table, std::size_t least, std::size_t most) {
  constexpr std::size_t kSmallBytes = 4096;
  return std::clamp(most * kSmallBytes / (table.bytes() + 1), least, most);
}

std::vector<Span> spansOf(const TextTable& table, std::size_t count) {
  return generators::sampledHalvings(static_cast<int>(count), affordable(table, 4, 128));
}

/// One way to cut a list, for any run of its items.
struct CutMethod {
  const TextList* list;
  const Indices* indices;
  CutManner manner;
  int doubt;
};

std::vector<CutMethod> methodsFor(const std::vector<TextList>& lists) {
  std::vector<CutMethod> methods;
  for (const TextList& list : lists) {
    for (unsigned guess = 0; guess < list.indices.size(); ++guess) {
      const int doubt = list.doubt + static_cast<int>(std::bit_width(guess));
      for (int later = 0; const CutManner manner : mannersFor(list, list.indices[guess])) {
        methods.push_back({&list, &list.indices[guess], manner, doubt + std::exchange(later, 1)});
      }
    }
  }
  return methods;
}

std::vector<Span> runsToCut(const TextTable& table, int length) {
  std::vector<Span> runs = spansOf(table, length);
  if (length > 2) {
    // Few lists may be empty, so the boldest cuts leave one item.
    runs.front() = {0, length - 1};
    runs.insert(runs.begin(), {1, length});
  }
  // The last run of each length comes early: together they are a binary search for a size that a fault needs.
  constexpr std::ptrdiff_t kBoldRuns = 8;
  std::stable_partition(runs.begin() + std::min(kBoldRuns, std::ssize(runs)), runs.end(),
                        [length](Span run) { return run.end == length; });
  return runs;
}

/// The boldest and likeliest cuts first: `most` of them, after the first `skipped`. Each method has four runs
/// in its first tier and twice as many in each later one, and starts a tier later for each step of its doubt.
TextEdits cutsOf(const TextTable& table, std::vector<TextList> found, std::size_t skipped, std::size_t most) {
  constexpr int kTiers = 24;
  const auto lists = std::make_shared<const std::vector<TextList>>(std::move(found));
  const std::vector<CutMethod> methods = methodsFor(*lists);
  std::map<int, std::vector<Span>> runs_by_length;
  for (const TextList& list : *lists) {
    if (!runs_by_length.contains(list.length)) {
      runs_by_length[list.length] = runsToCut(table, list.length);
    }
  }
  const auto runs_before = [](int tier) { return tier > 0 ? std::size_t{2} << tier : 0; };
  TextEdits edits;
  std::size_t listed = 0;
  for (int tier = 0; tier < kTiers && edits.size() < most; ++tier) {
    for (const CutMethod& method : methods) {
      const std::vector<Span>& runs = runs_by_length[method.list->length];
      const std::size_t end = std::min(runs.size(), runs_before(tier - method.doubt + 1));
      for (std::size_t index = runs_before(tier - method.doubt); index < end && edits.size() < most;
           ++index) {
        if (++listed > skipped) {
          edits.emplace_back([&table, lists, method, run = runs[index]](TextDraft& draft) {
            cutItems(table, *method.list, run, *method.indices, method.manner, draft);
          });
        }
      }
    }
  }
  return edits;
}

std::size_t likelyCutCount(const TextTable& table) {
  return affordable(table, 192, 1024);
}

TextEdits likelyCuts(const TextTable& table) {
  return cutsOf(table, listsOf(table), 0, likelyCutCount(table));
}

TextEdits unlikelyCuts(const TextTable& table) {
  return cutsOf(table, listsOf(table), likelyCutCount(table), affordable(table, 128, 4096));
}

TextEdits looseCuts(const TextTable& table) {
  return cutsOf(table, looseListsOf(table), 0, affordable(table, 64, 2048));
}

using WordColumn = std::shared_ptr<const std::vector<int>>;

/// The words that mean the same by the likeliest outline: those of an array, or one field of a block.
std::vector<WordColumn> wordColumnsOf(const TextTable& table) {
  std::vector<WordColumn> columns;
  for (const Outline& outline : outlinesOf(table, {0, table.lineCount()}, 1)) {
    for (const LineGroup& group : groupsOf(table, outline)) {
      for (int column = 0; column < std::ssize(group.columns); ++column) {
        columns.push_back(std::make_shared<const std::vector<int>>(group.wordsOf(table, column)));
      }
    }
  }
  return columns;
}

/// Keeps the order of the numbers, and closes the gaps between them.
void rankNumbers(const std::vector<int>& words, TextDraft& draft) {
  std::vector<std::int64_t> sorted;
  sorted.reserve(words.size());
  for (const int word : words) {
    sorted.push_back(draft.number(word));
  }
  std::ranges::sort(sorted);
  sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
  for (const int word : words) {
    draft.number(word) = 1 + std::ranges::lower_bound(sorted, draft.number(word)) - sorted.begin();
  }
}

/// Runs in all the columns, the longest of each first.
TextEdits flattenNumbers(const TextTable& table) {
  std::vector<std::pair<int, TextEdit>> ranked;
  for (const WordColumn& column : wordColumnsOf(table)) {
    const auto is_text = [&](int word) { return table.number(word) == TextTable::kNoNumber; };
    if (column->size() < 2 || std::ranges::any_of(*column, is_text)) {
      continue;
    }
    ranked.emplace_back(1, [column](TextDraft& draft) { rankNumbers(*column, draft); });
    for (int rank = 0; const Span span : spansOf(table, column->size())) {
      for (const int plain : {0, 1}) {
        ranked.emplace_back(rank, [=](TextDraft& draft) {
          for (int index = span.begin; index < span.end; ++index) {
            draft.number((*column)[index]) = plain;
          }
        });
      }
      ++rank;
    }
  }
  std::ranges::stable_sort(ranked, {}, &std::pair<int, TextEdit>::first);
  TextEdits edits;
  for (std::size_t index = 0; index < std::min(ranked.size(), affordable(table, 64, 1024)); ++index) {
    edits.push_back(std::move(ranked[index].second));
  }
  return edits;
}

std::vector<std::int64_t> nearerZero(std::int64_t value) {
  std::vector<std::int64_t> values = generators::lowerValues(std::abs(value), 0);
  if (value < 0) {
    std::ranges::transform(values, values.begin(), std::negate());
    values.push_back(-value);
  }
  return values;
}

/// Which numbers fall together with the one that is lowered.
enum class Company : std::uint8_t { kNone, kEqual, kEqualAndHigher };

void lowerNumber(const TextTable& table, int lowered, std::int64_t to, Company company, TextDraft& draft) {
  const std::int64_t from = table.number(lowered);
  draft.number(lowered) = to;
  for (int word = 0; word < table.wordCount() && company != Company::kNone; ++word) {
    if (table.number(word) == from) {
      draft.number(word) = to;
    } else if (company == Company::kEqualAndHigher && from > 0 && table.number(word) > from) {
      draft.number(word) -= from - to;
    }
  }
}

/// Where there are many, only the first few that are not yet 0 or 1.
template <Company kCompany>
TextEdits lowerNumbers(const TextTable& table) {
  const std::size_t most = affordable(table, 64, 1024);
  const bool is_small = static_cast<std::size_t>(table.wordCount()) < most / 4;
  TextEdits edits;
  for (int word = 0; word < table.wordCount() && (is_small || edits.size() < most); ++word) {
    const std::int64_t value = table.number(word);
    if (value == TextTable::kNoNumber || (value == 1 && !is_small)) {
      continue;
    }
    for (const std::int64_t lower : nearerZero(value)) {
      edits.emplace_back(
          [&table, word, lower](TextDraft& draft) { lowerNumber(table, word, lower, kCompany, draft); });
    }
  }
  return edits;
}

/// `span` counts characters through all the words.
void fillCharacters(const TextTable& table, const std::vector<int>& words, Span span, char with,
                    TextDraft& draft) {
  for (int start = 0; const int word : words) {
    const int end = start + static_cast<int>(table.word(word).size());
    if (start < span.end && span.begin < end) {
      draft.fill(word, {std::max(span.begin, start) - start, std::min(span.end, end) - start}, with);
    }
    start = end;
  }
}

/// Runs of characters become one of the two lowest in their column, or one that is often the plainest.
TextEdits flattenCharacters(const TextTable& table) {
  TextEdits edits;
  for (const WordColumn& column : wordColumnsOf(table)) {
    std::string characters;
    bool is_text = false;
    for (const int word : *column) {
      characters += table.word(word);
      is_text = is_text || table.number(word) == TextTable::kNoNumber;
    }
    if (!is_text) {
      continue;
    }
    std::set<char> plain{std::ranges::min(characters)};
    for (const std::string_view alphabet : {"..", "09", "AZ", "az", "bz"}) {
      if (std::ranges::any_of(characters,
                              [&](char one) { return alphabet[0] <= one && one <= alphabet[1]; })) {
        plain.insert(alphabet[0]);
      }
    }
    for (const Span span : spansOf(table, characters.size())) {
      for (const char with : plain) {
        edits.emplace_back([&table, column, span, with](TextDraft& draft) {
          fillCharacters(table, *column, span, with, draft);
        });
      }
    }
  }
  return edits;
}

/// An input is read once for all its candidates.
class TextCandidates {
 public:
  TextCandidates(const std::string& input, TextEdits (*list)(const TextTable&))
      : table_(input), edits_(list(table_)), first_to_give_{{std::hash<std::string>{}(input), SIZE_MAX}} {}

  [[nodiscard]] std::size_t count() const { return edits_.size(); }

  /// Different guesses often give the same text, which the validator need see only once.
  std::optional<std::string> at(std::size_t index) {
    TextDraft draft(table_);
    edits_[index](draft);
    std::string text = draft.write();
    const std::size_t first = first_to_give_.emplace(std::hash<std::string>{}(text), index).first->second;
    return first == index && !text.empty() ? std::optional(std::move(text)) : std::nullopt;
  }

 private:
  TextTable table_;
  TextEdits edits_;
  std::unordered_map<std::size_t, std::size_t> first_to_give_;  ///< By the hash of a text.
};

auto byTextEdits(TextEdits (*list)(const TextTable&)) {
  return [list](const std::string& input) {
    const auto all = std::make_shared<TextCandidates>(input, list);
    return generators::Candidates{all->count(), [all](std::size_t index) { return all->at(index); }};
  };
}

}  // namespace

std::vector<generators::ShrinkPass> textPasses() {
  return {
      {.name = "cut lists", .candidates = byTextEdits(likelyCuts)},
      {.name = "flatten numbers", .candidates = byTextEdits(flattenNumbers)},
      {.name = "flatten characters", .candidates = byTextEdits(flattenCharacters)},
      {.name = "lower equal numbers", .candidates = byTextEdits(lowerNumbers<Company::kEqual>)},
      // Untranslated: only tests read the name of a pass.
      {.name = "lower each number", .candidates = byTextEdits(lowerNumbers<Company::kNone>)},
      {.name = "close gaps", .candidates = byTextEdits(lowerNumbers<Company::kEqualAndHigher>)},
      {.name = "cut unlikely lists", .candidates = byTextEdits(unlikelyCuts), .last_resort = true},
      // Untranslated: as above.
      {.name = "cut runs of like lines", .candidates = byTextEdits(looseCuts), .last_resort = true},
  };
}

}  // namespace sharklab::task
