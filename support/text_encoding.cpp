#include "support/text_encoding.hpp"

#include <fmt/format.h>
#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <optional>

namespace sharklab {
namespace {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";

bool isUtf8(std::string_view text) {
  while (!text.empty()) {
    if (takeCharacter(text).code < 0) {
      return false;
    }
  }
  return true;
}

std::optional<std::string> convertToUtf8(std::string_view bytes, const char* encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    return std::nullopt;
  }
  std::string utf8(bytes.size() * 3, '\0');
  char* from = const_cast<char*>(bytes.data());
  char* to = utf8.data();
  std::size_t from_left = bytes.size();
  std::size_t to_left = utf8.size();
  iconv(converter, &from, &from_left, &to, &to_left);
  iconv_close(converter);
  if (from_left != 0) {
    return std::nullopt;
  }
  utf8.resize(utf8.size() - to_left);
  return utf8;
}

/// Without a mark, UTF-16 shows by the zero byte in its first character, which is ASCII in any file of ours.
const char* utf16Flavour(std::string_view bytes) {
  if (bytes.size() < 2) {
    return nullptr;
  }
  if (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0)) {
    return "UTF-16LE";
  }
  if (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0)) {
    return "UTF-16BE";
  }
  return nullptr;
}

int removeMarks(std::string_view& text) {
  int marks = 0;
  for (; text.starts_with(kUtf8Mark); ++marks) {
    text.remove_prefix(kUtf8Mark.size());
  }
  return marks;
}

bool isControl(std::int32_t code) {
  // U+FFFE and U+FFFF are no characters, and XML forbids them.
  return (utf8proc_category(code) == UTF8PROC_CATEGORY_CC && code != '\n' && code != '\t') ||
         code == 0xFFFE || code == 0xFFFF;
}

}  // namespace

Character takeCharacter(std::string_view& text) {
  Character character;
  const utf8proc_ssize_t length =
      utf8proc_iterate(reinterpret_cast<const std::uint8_t*>(text.data()), std::ssize(text), &character.code);
  character.bytes = text.substr(0, length > 0 ? length : 1);
  text.remove_prefix(character.bytes.size());
  return character;
}

std::string composed(const std::string& text) {
  const std::unique_ptr<std::uint8_t, void (*)(void*)> result(
      utf8proc_NFC(reinterpret_cast<const std::uint8_t*>(text.c_str())), std::free);
  return result == nullptr ? text : reinterpret_cast<const char*>(result.get());
}

bool isBinary(std::string_view bytes) {
  constexpr std::size_t kSniffedBytes = 4096;
  return utf16Flavour(bytes) == nullptr &&
         bytes.substr(0, kSniffedBytes).find('\0') != std::string_view::npos;
}

DecodedText decodeText(std::string_view bytes) {
  if (const char* flavour = utf16Flavour(bytes)) {
    if (const auto utf8 = convertToUtf8(bytes, flavour)) {
      std::string_view text = *utf8;
      const int marks = removeMarks(text);
      return {std::string(text), flavour, marks};
    }
  }
  const int marks = removeMarks(bytes);
  if (!isUtf8(bytes)) {
    // Before a letter, Latin-1's no-break space would pass for half of a rare Korean syllable.
    const bool only_spaces =
        std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80 || byte == 0xA0; });
    for (const char* encoding : {only_spaces ? "ISO-8859-1" : "CP949", "ISO-8859-1"}) {
      if (auto utf8 = convertToUtf8(bytes, encoding)) {
        return {std::move(*utf8), encoding, marks};
      }
    }
  }
  return {std::string(bytes), "UTF-8", marks};
}

std::string printable(std::string_view bytes, std::size_t max_bytes) {
  std::string text;
  while (!bytes.empty()) {
    if (text.size() >= max_bytes) {
      return text + "…";
    }
    const Character character = takeCharacter(bytes);
    if (character.code >= 0 && !isControl(character.code)) {
      text += character.bytes;
      continue;
    }
    for (const unsigned char byte : character.bytes) {
      text += fmt::format("\\x{:02X}", byte);
    }
  }
  return text;
}

}  // namespace sharklab
