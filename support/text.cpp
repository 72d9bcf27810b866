#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace sharklab {

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  return withoutEndingBlanks(text);
}

std::string_view withoutEndingBlanks(std::string_view text) {
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

std::string_view takeWord(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(kBlanks));
  text.remove_prefix(word.size());
  return word;
}

std::vector<std::string_view> splitWords(std::string_view text) {
  std::vector<std::string_view> words;
  for (std::string_view word = takeWord(text); !word.empty(); word = takeWord(text)) {
    words.push_back(word);
  }
  return words;
}

std::vector<std::string_view> splitLines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    line.remove_suffix(line.ends_with('\r') ? 1 : 0);
    lines.push_back(line);
  }
  return lines;
}

std::string replaceAll(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string withTidyEnds(std::string_view text) {
  std::string tidy;
  for (const std::string_view line : splitLines(text)) {
    tidy.append(withoutEndingBlanks(line)).push_back('\n');
  }
  tidy.resize(tidy.find_last_not_of('\n') + 1);
  return tidy;
}

std::string lowerCase(std::string text) {
  for (char& letter : text) {
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return text;
}

std::size_t displayWidth(std::string_view text) {
  // fmt pads by display width, and no text is wider than it has bytes.
  return 2 * text.size() - fmt::formatted_size("{:<{}}", text, text.size());
}

}  // namespace sharklab
