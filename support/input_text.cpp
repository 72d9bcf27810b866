#include "support/input_text.hpp"

#include <sys/stat.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "support/error.hpp"
#include "support/messages.hpp"
#include "support/text_encoding.hpp"

namespace sharklab {
namespace {

std::string_view plainFormOf(Character character) {
  constexpr int kNextLine = 0x85;
  constexpr int kEndOfFileMark = 0x1A;  // `copy` appends it on Windows
  const utf8proc_category_t category = utf8proc_category(character.code);
  if (category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP || character.code == '\r' ||
      character.code == kNextLine) {
    return "\n";
  }
  if (category == UTF8PROC_CATEGORY_CF || character.code == kEndOfFileMark) {
    return "";
  }
  return category == UTF8PROC_CATEGORY_ZS ? " " : character.bytes;
}

bool isPlain(char byte) {
  return byte == '\n' || static_cast<signed char>(byte) >= ' ';
}

std::string largerThan(std::size_t bytes) {
  return bytes % (1 << 20) == 0 ? tr("it is larger than {} MiB", bytes >> 20)
                                : tr("it is larger than {} bytes", bytes);
}

}  // namespace

std::string readFile(const std::filesystem::path& path, std::size_t max_bytes) {
  const bool standard_input = path == "-";
  const auto failure = [&](std::string_view cause) {
    return Error(standard_input ? tr("cannot read standard input: {}", cause)
                                : tr("cannot read {}: {}", path.string(), cause));
  };
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(
      standard_input ? nullptr : std::fopen(path.c_str(), "rbe"), std::fclose);
  std::FILE* file = standard_input ? stdin : opened.get();
  if (file == nullptr) {
    throw failure(systemText(std::strerror(errno)));
  }
  std::string bytes;
  // Fresh pages cost more than the reading does, so the text is allocated once and the chunk is small.
  if (struct stat status{}; fstat(fileno(file), &status) == 0) {
    if (static_cast<std::size_t>(status.st_size) > max_bytes) {
      throw failure(largerThan(max_bytes));
    }
    bytes.reserve(status.st_size);
  }
  std::array<char, 1 << 14> chunk;
  while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file)) {
    bytes.append(chunk.data(), count);
    if (bytes.size() > max_bytes) {
      throw failure(largerThan(max_bytes));
    }
  }
  if (std::ferror(file) != 0) {
    throw failure(systemText(std::strerror(errno)));
  }
  return bytes;
}

bool isPlainText(std::string_view bytes) {
  // With no early exit, the compiler checks a vector of bytes at a time.
  unsigned char other = 0;
  for (const char byte : bytes) {
    other |= isPlain(byte) ? 0 : 1;
  }
  return other == 0;
}

std::string cleanText(std::string_view bytes) {
  if (isPlainText(bytes)) {
    return std::string(bytes);
  }
  const std::string utf8 = decodeText(bytes).utf8;
  std::string clean;
  for (std::string_view rest = utf8; !rest.empty();) {
    // A Windows text stream turns CRLF into CR CRLF.
    const bool precedes_line_feed = rest.starts_with("\r\n") || rest.starts_with("\r\r\n");
    const Character character = takeCharacter(rest);
    if (!precedes_line_feed) {
      clean += plainFormOf(character);
    }
  }
  return clean;
}

}  // namespace sharklab
