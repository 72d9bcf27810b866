// An input of unknown format, as lines of words.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "generators/shrink/edits.hpp"

namespace sharklab::task {

using generators::Span;

/// Words are numbered from 0 through the whole input.
class TextTable {
 public:
  /// For a word that is not a whole number in its usual form: "007" and "0110" are more likely strings.
  static constexpr std::int64_t kNoNumber = INT64_MIN;

  explicit TextTable(std::string text);

  [[nodiscard]] int lineCount() const { return static_cast<int>(line_starts_.size()) - 1; }
  [[nodiscard]] int wordCount() const { return static_cast<int>(words_.size()); }
  [[nodiscard]] std::size_t bytes() const { return text_.size(); }

  [[nodiscard]] Span wordsOf(int line) const { return {line_starts_[line], line_starts_[line + 1]}; }
  [[nodiscard]] int width(int line) const { return wordsOf(line).size(); }
  /// The length of the line's last word, which in a grid of characters is its row.
  [[nodiscard]] int lastLength(int line) const;

  [[nodiscard]] std::string_view word(int index) const;
  [[nodiscard]] std::int64_t number(int index) const { return numbers_[index]; }

 private:
  friend class TextDraft;

  std::string text_;
  std::vector<Span> words_;  ///< Their bytes.
  std::vector<std::int64_t> numbers_;
  std::vector<int> line_starts_;
};

/// Edits to a table, which must outlive it. Lines, words and characters keep their numbers throughout.
class TextDraft {
 public:
  explicit TextDraft(const TextTable& table);

  std::int64_t& number(int word) { return numbers_[word]; }
  void fill(int word, Span characters, char with);

  void dropCharacter(int word, int place) { text_[table_.words_[word].begin + place] = kDropped; }
  void dropWord(int word) { is_word_dropped_[word] = true; }
  void dropLine(int line) { is_line_dropped_[line] = true; }
  [[nodiscard]] bool hasWord(int word) const { return !is_word_dropped_[word]; }
  [[nodiscard]] bool hasLine(int line) const { return !is_line_dropped_[line]; }

  /// In the strict layout: single blanks, and a line break after each line, even one that has lost all its
  /// words.
  [[nodiscard]] std::string write() const;

 private:
  static constexpr char kDropped = ' ';

  char* writeWord(int word, char* out) const;

  const TextTable& table_;
  std::string text_;
  std::vector<std::int64_t> numbers_;
  std::vector<bool> is_word_dropped_;
  std::vector<bool> is_line_dropped_;
};

}  // namespace sharklab::task
