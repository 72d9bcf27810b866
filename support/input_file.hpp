#pragma once

#include <fmt/format.h>

#include <string>

#include "support/error.hpp"
#include "support/input_text.hpp"
#include "support/messages.hpp"

namespace sharklab {

inline std::string shownPath(const std::string& path) {
  return path == "-" ? tr("standard input") : path;
}

/// Gives `use` the bytes of a file, or of standard input for "-", and puts the file's name in an InputError.
template <class Use>
auto withInputFile(const std::string& path, const Use& use, std::size_t max_bytes = kMaxCaseBytes) {
  try {
    return use(readFile(path, max_bytes));
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", shownPath(path), error.what()));
  }
}

}  // namespace sharklab
