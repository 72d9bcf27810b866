// An input of unknown format, as lines of words.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sharklab::stress {

struct TextTable {
  using Line = std::vector<std::string>;

  std::vector<Line> lines;

  static TextTable read(std::string_view text);
  [[nodiscard]] std::string write() const;
  bool operator==(const TextTable&) const = default;
};

/// Nothing unless the word is a whole number in its usual form: "007" and "0110" are more likely strings.
std::optional<std::int64_t> wholeNumber(const std::string& word);

}  // namespace sharklab::stress
