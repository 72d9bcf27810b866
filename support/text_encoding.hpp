// Turns the bytes that editors and shells save into UTF-8, and any bytes into text that is safe to show.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace sharklab {

struct Character {
  std::int32_t code = -1;  ///< Negative for a byte that starts no well-formed UTF-8.
  std::string_view bytes;
};

/// Removes the first character from `text`, which must not be empty.
Character takeCharacter(std::string_view& text);

struct DecodedText {
  std::string utf8;           ///< Without byte-order marks at the start.
  std::string_view encoding;  ///< "UTF-8", "UTF-16LE", "UTF-16BE", "CP949" or "ISO-8859-1".
  int byte_order_marks = 0;
};

/// Tries the encodings in the order above. The last one fits any bytes.
DecodedText decodeText(std::string_view bytes);

/// Valid UTF-8 without control characters, but for line feeds and tabs; any other byte becomes \xNN.
/// What lies past `max_bytes` is replaced by "…".
std::string printable(std::string_view bytes, std::size_t max_bytes = std::string_view::npos);

/// In normalization form C, since macOS saves Korean names with their letters taken apart. Requires no null
/// byte.
std::string composed(const std::string& text);

/// Going by its start: a zero byte that UTF-16 does not explain.
bool isBinary(std::string_view bytes);

}  // namespace sharklab
