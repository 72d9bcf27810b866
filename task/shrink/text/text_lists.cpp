#include "task/shrink/text/text_lists.hpp"

#include <algorithm>

#include "task/shrink/text/text_indices.hpp"

namespace sharklab::task {
namespace {

constexpr int kMostTestsOutlined = 6;
constexpr int kMostSingleLines = 40;
constexpr int kDoubtWithoutCount = 4;

bool beginsWithItsLength(const TextTable& table, int line) {
  return table.width(line) > 0 && table.number(table.wordsOf(line).begin) == table.width(line) - 1;
}

/// By their first words, if those are few enough to be types. Otherwise all together.
std::vector<std::vector<int>> linesByType(const TextTable& table, Span lines, bool may_have_types) {
  constexpr std::size_t kMostTypes = 8;
  std::vector<std::string_view> types;
  std::vector<std::vector<int>> typed;
  for (int line = lines.begin; line < lines.end; ++line) {
    const std::string_view type =
        may_have_types && table.width(line) > 0 ? table.word(table.wordsOf(line).begin) : "";
    const std::size_t index = std::ranges::find(types, type) - types.begin();
    if (index == kMostTypes) {
      return linesByType(table, lines, false);
    }
    if (index == types.size()) {
      types.push_back(type);
      typed.emplace_back();
    }
    typed[index].push_back(line);
  }
  return typed;
}

void measureColumns(const TextTable& table, LineGroup& group) {
  const bool is_array = group.kind == LineGroup::Kind::kArrays;
  for (const int line : group.lines) {
    const Span words = table.wordsOf(line);
    const int width = is_array ? words.size() : std::min(words.size(), kWidestRecord);
    group.columns.resize(std::max<std::size_t>(group.columns.size(), is_array ? 1 : width));
    for (int place = group.skipped; place < width; ++place) {
      LineGroup::Column& column = group.columns[is_array ? 0 : place];
      ++column.words;
      column.least = std::min(column.least, table.number(words.begin + place));
      column.greatest = std::max(column.greatest, table.number(words.begin + place));
    }
  }
}

void addGroups(const TextTable& table, const TextSection& section, std::vector<LineGroup>& groups) {
  const int width = table.width(section.lines.begin);
  bool is_ragged = false;
  bool states_lengths = true;
  for (int line = section.lines.begin; line < section.lines.end; ++line) {
    is_ragged = is_ragged || table.width(line) != width;
    states_lengths = states_lengths && beginsWithItsLength(table, line);
  }
  LineGroup group{.section = section,
                  .skipped = states_lengths && (is_ragged || width > kWidestRecord) ? 1 : 0};
  if (section.columns.unit == TextUnit::kWord || width > kWidestRecord || group.skipped > 0) {
    group.kind = LineGroup::Kind::kArrays;
  } else if (!section.isBlock()) {
    group.kind = LineGroup::Kind::kHeader;
  }
  const bool may_have_types =
      group.kind == LineGroup::Kind::kRecords && section.rows.surplus == 0 &&
      (is_ragged || width > 2 || (width == 2 && table.number(table.wordsOf(section.lines.begin).begin) < 0));
  for (std::vector<int>& typed : linesByType(table, section.lines, may_have_types)) {
    groups.push_back(group);
    groups.back().lines = std::move(typed);
    measureColumns(table, groups.back());
  }
}

TextList listOf(int count, int length, Span lines, TextUnit unit, int doubt) {
  return {.count = count, .length = length, .texts = {{lines, {unit, count}}}, .doubt = doubt};
}

void addCountedLists(const TextTable& table, const Outline& outline, int doubt,
                     std::vector<TextList>& lists) {
  const auto groups = std::make_shared<const std::vector<LineGroup>>(groupsOf(table, outline));
  for (const int count : outline.counts) {
    TextList list{.count = count, .length = static_cast<int>(table.number(count)), .groups = groups};
    for (const TextSection& section : outline.sections) {
      for (const TextExtent& extent : {section.rows, section.columns}) {
        if (extent.count == count) {
          list.texts.push_back({section.lines, extent});
        }
      }
    }
    list.doubt = doubt + outline.doubt + (list.texts.empty() ? 1 : 0);
    list.indices = indicesInto(table, outline, list);
    const auto is_same = [&](const TextList& other) {
      return other.count == count && other.texts == list.texts &&
             std::ranges::equal(other.indices, list.indices, {}, &Indices::columns, &Indices::columns);
    };
    if (!list.indices.empty() && std::ranges::none_of(lists, is_same)) {
      lists.push_back(std::move(list));
    }
  }
}

/// The words and characters of these lines, as far as all of them reach.
void addColumnLists(const TextTable& table, Span lines, int count, int doubt, std::vector<TextList>& lists) {
  int width = INT32_MAX;
  int length = INT32_MAX;
  for (int line = lines.begin; line < lines.end; ++line) {
    width = std::min(width, table.width(line));
    length = std::min(length, table.lastLength(line));
  }
  if (width > 1) {
    lists.push_back(listOf(count, width, lines, TextUnit::kWord, doubt + (width > kWidestRecord ? 0 : 2)));
  }
  if (length > 1 &&
      (width == 1 || table.number(table.wordsOf(lines.begin).end - 1) == TextTable::kNoNumber)) {
    lists.push_back(listOf(count, length, lines, TextUnit::kCharacter, doubt));
  }
}

/// Lines that count their own words, and whatever else the outline leaves without a count.
void addOtherLists(const TextTable& table, const TextSection& section, std::vector<TextList>& lists) {
  if (section.rows.count == kNoCount && section.isBlock()) {
    lists.push_back(listOf(kNoCount, section.lines.size(), section.lines, TextUnit::kLine, 1));
  }
  if (section.columns.count != kNoCount) {
    return;
  }
  if (section.lines.size() > 1) {
    addColumnLists(table, section.lines, kNoCount, kDoubtWithoutCount, lists);
  }
  const int lines = std::min(section.lines.size(), kMostSingleLines);
  const int doubt = lines > 1 ? 2 : 0;
  for (int line = section.lines.begin; line < section.lines.begin + lines; ++line) {
    const Span words = table.wordsOf(line);
    for (int count = words.begin; count < std::min(words.end, words.begin + 3); ++count) {
      const std::int64_t length = table.number(count);
      if (length > 0 && length < words.end - count && words.size() - length <= 3) {
        lists.push_back(listOf(count, static_cast<int>(length), {line, line + 1}, TextUnit::kWord, doubt));
      } else if (length == table.lastLength(line) && count == words.end - 2) {
        lists.push_back(
            listOf(count, static_cast<int>(length), {line, line + 1}, TextUnit::kCharacter, doubt));
      }
    }
    addColumnLists(table, {line, line + 1}, kNoCount, 2 * doubt + 1, lists);
  }
}

void addListsIn(const TextTable& table, Span lines, int doubt, std::vector<TextList>& lists) {
  constexpr int kManyWords = 10'000;
  const std::vector<Outline> outlines = outlinesOf(table, lines, table.wordCount() > kManyWords ? 3 : 12);
  for (const Outline& outline : outlines) {
    addCountedLists(table, outline, doubt, lists);
  }
  const std::size_t counted = lists.size();
  for (const TextSection& section :
       outlines.empty() ? std::vector<TextSection>() : outlines.front().sections) {
    addOtherLists(table, section, lists);
  }
  for (std::size_t index = counted; index < lists.size(); ++index) {
    lists[index].doubt += doubt;
  }
}

std::vector<Span> largestTests(const TextTable& table, const TestSplit& split) {
  std::vector<Span> tests;
  for (std::size_t test = 0; test + 1 < split.starts.size(); ++test) {
    tests.push_back({split.starts[test], split.starts[test + 1]});
  }
  std::ranges::stable_sort(tests, std::greater(), [&](Span lines) {
    return table.wordsOf(lines.end - 1).end - table.wordsOf(lines.begin).begin;
  });
  tests.resize(std::min<std::size_t>(tests.size(), kMostTestsOutlined));
  return tests;
}

}  // namespace

std::vector<int> LineGroup::wordsOf(const TextTable& table, int column) const {
  std::vector<int> found;
  for (const int line : lines) {
    const Span words = table.wordsOf(line);
    const int end = kind == Kind::kArrays ? words.end : std::min(words.end, words.begin + column + 1);
    for (int word = words.begin + skipped + column; word < end; ++word) {
      found.push_back(word);
    }
  }
  return found;
}

std::vector<LineGroup> groupsOf(const TextTable& table, const Outline& outline) {
  std::vector<LineGroup> groups;
  for (const TextSection& section : outline.sections) {
    addGroups(table, section, groups);
  }
  return groups;
}

std::vector<TextList> listsOf(const TextTable& table) {
  const Span all{0, table.lineCount()};
  const std::vector<TestSplit> splits = testSplitsOf(table);
  const bool has_tests = !splits.empty() && splits.front().count != kNoCount;
  std::vector<TextList> lists;
  addListsIn(table, all, has_tests ? 1 : 0, lists);
  for (const TestSplit& split : splits) {
    const int tests = static_cast<int>(split.starts.size()) - 1;
    const int doubt = split.count == kNoCount ? kDoubtWithoutCount : 0;
    lists.push_back(listOf(split.count, tests, all, TextUnit::kLine, doubt));
    lists.back().texts.front().starts = split.starts;
    for (const Span test : largestTests(table, split)) {
      addListsIn(table, test, doubt + (tests > kMostTestsOutlined ? 3 : 1), lists);
    }
  }
  lists.push_back(listOf(kNoCount, all.size(), all, TextUnit::kLine, kDoubtWithoutCount));
  return lists;
}

std::vector<TextList> looseListsOf(const TextTable& table) {
  constexpr std::size_t kMostNearbyCounts = 8;
  std::vector<TextList> lists;
  std::vector<int> counts;
  const auto add_run = [&](Span lines) {
    for (const int count : counts) {
      lists.push_back(listOf(count, lines.size(), lines, TextUnit::kLine, 0));
      addColumnLists(table, lines, count, 0, lists);
    }
  };
  const auto add_counts = [&](int line) {
    for (int word = table.wordsOf(line).begin; word < table.wordsOf(line).end; ++word) {
      if (table.number(word) > 0 && table.width(line) <= kWidestRecord) {
        counts.push_back(word);
      }
    }
    // The first few stay, as they may count anything.
    while (counts.size() > kMostNearbyCounts) {
      counts.erase(counts.begin() + kMostNearbyCounts / 2);
    }
  };
  for (int begin = 0, runs = 0; begin < table.lineCount() && runs < kMostSingleLines; ++runs) {
    int end = begin + 1;
    while (end < table.lineCount() && table.width(end) == table.width(begin)) {
      ++end;
    }
    add_run({begin, end});
    add_counts(begin);
    if (end > begin + 1) {
      add_run({begin + 1, end});  // Its first line may be a header, and so may its last.
      add_counts(end - 1);
    }
    begin = end;
  }
  return lists;
}

}  // namespace sharklab::task
