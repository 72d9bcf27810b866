// Small operations on text that the standard library lacks.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace sharklab {

inline constexpr std::string_view kBlanks = " \t\n\v\f\r";

std::string_view trimmed(std::string_view text);
std::string_view withoutEndingBlanks(std::string_view text);
/// Removes the next whitespace-separated word from `text` and returns it; empty at the end.
std::string_view takeWord(std::string_view& text);
std::vector<std::string_view> splitWords(std::string_view text);
/// Without their line ends. A final line end starts no further line.
std::vector<std::string_view> splitLines(std::string_view text);
std::string replaceAll(std::string text, std::string_view from, std::string_view to);
/// Without blanks at the end of any line, or of the whole.
std::string withTidyEnds(std::string_view text);
std::string lowerCase(std::string text);
/// The columns that text takes on a terminal. Korean letters take two.
std::size_t displayWidth(std::string_view text);

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace sharklab
