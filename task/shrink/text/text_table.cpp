#include "task/shrink/text/text_table.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "support/text.hpp"

namespace sharklab::task {
namespace {

constexpr int kLongestNumber = 20;

std::int64_t usualNumber(std::string_view word) {
  if ((word.starts_with('0') && word.size() > 1) || word.starts_with("-0")) {
    return TextTable::kNoNumber;
  }
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(word.begin(), word.end(), number);
  return error == std::errc() && end == word.end() ? number : TextTable::kNoNumber;
}

}  // namespace

TextTable::TextTable(std::string text) : text_(std::move(text)), line_starts_{0} {
  text_ += text_.empty() || text_.ends_with('\n') ? "" : "\n";
  for (int begin = 0, end = 0; end < std::ssize(text_); ++end) {
    if (text_[end] > ' ' || kBlanks.find(text_[end]) == std::string_view::npos) {
      continue;
    }
    if (end > begin) {
      words_.push_back({begin, end});
      numbers_.push_back(usualNumber(word(wordCount() - 1)));
    }
    if (text_[end] == '\n') {
      line_starts_.push_back(wordCount());
    }
    begin = end + 1;
  }
}

int TextTable::lastLength(int line) const {
  return width(line) == 0 ? 0 : words_[wordsOf(line).end - 1].size();
}

std::string_view TextTable::word(int index) const {
  return std::string_view(text_).substr(words_[index].begin, words_[index].size());
}

TextDraft::TextDraft(const TextTable& table)
    : table_(table),
      text_(table.text_),
      numbers_(table.numbers_),
      is_word_dropped_(table.wordCount()),
      is_line_dropped_(table.lineCount()) {}

void TextDraft::fill(int word, Span characters, char with) {
  std::fill_n(text_.begin() + table_.words_[word].begin + characters.begin, characters.size(), with);
}

char* TextDraft::writeWord(int word, char* out) const {
  if (numbers_[word] != table_.numbers_[word]) {
    return std::to_chars(out, out + kLongestNumber, numbers_[word]).ptr;
  }
  const Span bytes = table_.words_[word];
  return std::remove_copy(text_.begin() + bytes.begin, text_.begin() + bytes.end, out, kDropped);
}

std::string TextDraft::write() const {
  std::size_t most_bytes = text_.size();
  for (int word = 0; word < table_.wordCount(); ++word) {
    most_bytes += numbers_[word] != table_.numbers_[word] ? kLongestNumber : 0;
  }
  std::string text(most_bytes, ' ');
  char* out = text.data();
  for (int line = 0; line < table_.lineCount(); ++line) {
    if (!hasLine(line)) {
      continue;
    }
    const char* const line_start = out;
    for (int word = table_.wordsOf(line).begin; word < table_.wordsOf(line).end; ++word) {
      if (char* const end = hasWord(word) ? writeWord(word, out) : out; end != out) {
        *end = ' ';
        out = end + 1;
      }
    }
    out -= out == line_start ? 0 : 1;
    *out++ = '\n';
  }
  text.resize(out - text.data());
  return text;
}

}  // namespace sharklab::task
