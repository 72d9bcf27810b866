#include "format/draft/sample.hpp"

#include <algorithm>
#include <charconv>

#include "format/characters.hpp"
#include "support/input_text.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::format::draft {
namespace {

bool areDigits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

Word wordOf(std::string_view text, std::size_t line_number) {
  const std::vector<Value> characters = charactersOf(text);
  if (!std::ranges::all_of(characters, [](Value code) { return areVisible(code, code); })) {
    throw InputError(tr("line {}: \"{}\" holds an invisible character, which no format can describe",
                        line_number, printable(text, 24)));
  }
  Word word{.text = std::string(text), .length = static_cast<int>(characters.size())};
  const std::string_view whole = text.substr(0, text.find('.'));
  const std::string_view decimals = text.substr(std::min(whole.size() + 1, text.size()));
  const bool is_negative = text.starts_with('-');
  const std::string_view digits = whole.substr(is_negative ? 1 : 0);
  Value value = 0;
  const bool is_number = areDigits(digits) && (digits == "0" || !digits.starts_with('0')) &&
                         std::from_chars(whole.data(), whole.data() + whole.size(), value).ec == std::errc{};
  if (is_number && whole == text) {
    word.kind = WordKind::kInteger;
    word.value = value;
  } else if (is_number && areDigits(decimals)) {
    word.kind = WordKind::kReal;
    const int carry = decimals.find_first_not_of('0') == std::string_view::npos ? 0 : 1;
    word.value = narrowed(Wide{value} + (is_negative ? -carry : carry));
    word.decimals = static_cast<int>(decimals.size());
  } else if (areDigits(text)) {
    word.kind = WordKind::kDigits;
  }
  return word;
}

}  // namespace

SampleText sampleOf(std::string_view bytes) {
  if (isBinary(bytes)) {
    throw InputError(tr("it is a binary file, not text"));
  }
  SampleText sample{.text = cleanText(bytes)};
  std::size_t line_number = 0;
  for (const std::string_view text : splitLines(sample.text)) {
    ++line_number;
    Line line;
    for (const std::string_view word : splitWords(text)) {
      line.push_back(wordOf(word, line_number));
    }
    if (!line.empty()) {
      sample.lines.push_back(std::move(line));
    }
  }
  if (sample.lines.empty()) {
    throw InputError(tr("it is empty. Save one of the statement's sample inputs in it."));
  }
  return sample;
}

std::string textOf(const Line& line) {
  std::string text;
  for (const Word& word : line) {
    text += (text.empty() ? "" : " ") + word.text;
  }
  return text;
}

}  // namespace sharklab::format::draft
