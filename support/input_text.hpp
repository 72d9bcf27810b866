// Loads an input as people save or paste it.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace sharklab {

/// For sources, formats and settings.
inline constexpr std::size_t kMaxFileBytes = std::size_t{16} << 20;
/// For an input or an answer. The largest tests of Library Checker have about 330 MB.
inline constexpr std::size_t kMaxCaseBytes = std::size_t{512} << 20;

/// The bytes of a file, or of standard input for "-". Throws Error if it cannot be read, and as soon as it
/// proves larger than `max_bytes`.
std::string readFile(const std::filesystem::path& path, std::size_t max_bytes = kMaxFileBytes);

/// Whether the bytes are only printable ASCII and line feeds, which cleanText() leaves as they are.
bool isPlainText(std::string_view bytes);

/// UTF-8 with "\n" line ends. Spaces of every width become plain ones. Invisible format characters are
/// dropped, so that the text means what it looks like.
std::string cleanText(std::string_view bytes);

}  // namespace sharklab
