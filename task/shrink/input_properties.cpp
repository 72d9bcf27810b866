#include "task/shrink/input_properties.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <optional>
#include <ranges>
#include <unordered_map>

#include "support/text.hpp"

namespace sharklab::task {
namespace {

constexpr std::size_t kMostLinesWithOwnRole = 4;
constexpr std::size_t kBytesOfLongWord = 4;
constexpr std::size_t kMostColumnsOfARecord = 4;
/// With more, they are the digits of numbers or the letters of words, and no single one matters.
constexpr std::size_t kMostSymbolsOfAGrid = 6;

std::vector<std::vector<std::string_view>> wordsByLine(std::string_view input) {
  std::vector<std::vector<std::string_view>> lines;
  for (const std::string_view line : splitLines(input)) {
    lines.push_back(splitWords(line));
  }
  return lines;
}

std::optional<long double> valueOfWord(std::string_view word) {
  long double value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  return error == std::errc{} && end == word.data() + word.size() ? std::optional(value) : std::nullopt;
}

}  // namespace

bool InputProperties::Shape::isRecord() const {
  return widths.size() == 1 && *widths.begin() <= kMostColumnsOfARecord;
}

InputProperties::InputProperties(const std::vector<std::string>& inputs) {
  std::vector<Lines> all;
  std::set<std::size_t> lengths;
  // The last role begins where all further lines are equally wide.
  std::size_t last_role = 1;
  for (const std::string& input : inputs) {
    const Lines& lines = all.emplace_back(wordsByLine(input));
    std::vector<std::string_view> words = splitWords(input);
    lengths.insert(words.size());
    std::erase_if(words, [](std::string_view word) { return word.size() < kBytesOfLongWord; });
    has_long_words_ = has_long_words_ || !words.empty();
    repeats_long_word_ = repeats_long_word_ || std::set(words.begin(), words.end()).size() < words.size();
    for (std::size_t line = 1; line < lines.size(); ++line) {
      last_role = lines[line].size() == lines[line - 1].size() ? last_role : std::max(last_role, line);
    }
  }
  has_sizes_ = lengths.size() > 1;
  shapes_.resize(1 + std::min(last_role, kMostLinesWithOwnRole));
  for (const Lines& lines : all) {
    for (std::size_t line = 0; line < lines.size(); ++line) {
      const Line& words = lines[line];
      Shape& shape = shapes_[std::min(line, shapes_.size() - 1)];
      shape.widths.insert(words.size());
      shape.starts_with_count =
          shape.starts_with_count && !words.empty() && words.front() == std::to_string(words.size() - 1);
    }
  }
  std::map<char, std::size_t> inputs_with_symbol;
  for (const Lines& lines : all) {
    seen_.merge(traitsOf(lines));
    for (const char symbol : symbolsOf(lines)) {
      ++inputs_with_symbol[symbol];
    }
  }
  for (const auto& [symbol, count] : inputs_with_symbol) {
    if (count == all.size() && inputs_with_symbol.size() <= kMostSymbolsOfAGrid) {
      needed_symbols_.insert(symbol);
    }
  }
}

bool InputProperties::holdFor(std::string_view input) const {
  const Lines lines = wordsByLine(input);
  return std::ranges::includes(seen_, traitsOf(lines)) &&
         std::ranges::includes(symbolsOf(lines), needed_symbols_);
}

InputProperties::Place InputProperties::placeOf(std::size_t line, std::size_t column) const {
  const std::size_t role = std::min(line, shapes_.size() - 1);
  const Shape& shape = shapes_[role];
  return {role, shape.isRecord() ? column : std::min<std::size_t>(column, shape.starts_with_count ? 1 : 0)};
}

std::set<InputProperties::Trait> InputProperties::traitsOf(const Lines& lines) const {
  std::set<Trait> traits;
  addEqualWords(lines, traits);
  addRepeatedLines(lines, traits);
  addValues(lines, traits);
  if (isDisconnected(lines)) {
    traits.emplace(Kind::kDisconnected, Place(), Place());
  }
  return traits;
}

void InputProperties::addEqualWords(const Lines& lines, std::set<Trait>& traits) const {
  // For each word, the last line that has had it at each place.
  std::unordered_map<std::string_view, std::map<Place, std::size_t>> earlier;
  for (std::size_t line = 0; line < lines.size(); ++line) {
    for (std::size_t column = 0; column < lines[line].size(); ++column) {
      const Place place = placeOf(line, column);
      const Shape& shape = shapes_[place.role];
      if (column == 0 && shape.starts_with_count && !shape.isRecord()) {
        continue;
      }
      std::map<Place, std::size_t>& places = earlier[lines[line][column]];
      for (const auto& [other, its_line] : places) {
        // No statement says that a value differs from a size or an index.
        if (other.role == place.role || !has_sizes_) {
          traits.emplace(its_line == line ? Kind::kEqualInLine : Kind::kEqualInTwoLines, other, place);
        }
      }
      places[place] = line;
    }
  }
}

void InputProperties::addRepeatedLines(const Lines& lines, std::set<Trait>& traits) const {
  std::set<Line> earlier;
  std::set<std::pair<std::string_view, std::string_view>> pairs;
  for (const Line& words : lines | std::views::drop(shapes_.size() - 1)) {
    if (words.size() < 2 || shapes_.back().widths.size() > 1) {
      continue;
    }
    for (const auto& [kind, is_repeat] : {std::pair{Kind::kSameLine, !earlier.insert(words).second},
                                          {Kind::kMirroredPair, pairs.contains({words[1], words[0]})},
                                          {Kind::kSamePair, !pairs.emplace(words[0], words[1]).second}}) {
      if (is_repeat) {
        traits.emplace(kind, Place(), Place());
      }
    }
  }
}

void InputProperties::addValues(const Lines& lines, std::set<Trait>& traits) const {
  for (std::size_t line = 0; line < lines.size(); ++line) {
    for (std::size_t column = 0; column < lines[line].size(); ++column) {
      const Place place = placeOf(line, column);
      const std::optional<long double> value = valueOfWord(lines[line][column]);
      if (value == 0) {
        traits.emplace(Kind::kZero, place, place);
      }
      for (std::size_t before = 0; value && before < column && shapes_[place.role].isRecord(); ++before) {
        // A statement may keep a value below the size, but hardly above it.
        const std::optional<long double> other = valueOfWord(lines[line][before]);
        const bool is_below_size = has_sizes_ && line == 0 && before == 0 && value < other;
        if (other && other != value && !is_below_size) {
          traits.emplace(other < value ? Kind::kLess : Kind::kGreater, placeOf(line, before), place);
        }
      }
    }
  }
}

/// Takes the first word for a number of vertices, and the last lines for edges. Where they are none, some of
/// the generator's own inputs count as disconnected too.
bool InputProperties::isDisconnected(const Lines& lines) const {
  if (!shapes_.back().isRecord() || *shapes_.back().widths.begin() < 2 || lines.empty() || lines[0].empty()) {
    return false;
  }
  std::unordered_map<std::string_view, std::string_view> parent;
  const auto root_of = [&](std::string_view vertex) {
    while (parent.try_emplace(vertex, vertex).first->second != vertex) {
      vertex = parent[vertex] = parent[parent[vertex]];
    }
    return vertex;
  };
  std::size_t joined = 1;
  for (const Line& edge : lines | std::views::drop(shapes_.size() - 1)) {
    if (edge.size() >= 2 && root_of(edge[0]) != root_of(edge[1])) {
      parent[root_of(edge[0])] = root_of(edge[1]);
      ++joined;
    }
  }
  return valueOfWord(lines[0][0]) != joined;
}

/// Those below the sizes.
std::set<char> InputProperties::symbolsOf(const Lines& lines) const {
  std::set<char> symbols;
  for (const Line& words : lines | std::views::drop(lines.size() > 1 ? shapes_.size() - 1 : 0)) {
    for (const std::string_view word : words) {
      symbols.insert(word.begin(), word.end());
    }
  }
  return symbols;
}

}  // namespace sharklab::task
