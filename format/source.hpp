// The text of a format, and errors that point into it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/error.hpp"

namespace sharklab::format {

/// The format itself is faulty. The message gives the line, the column and a remedy.
class FormatError : public Error {
 public:
  using Error::Error;
};

struct Position {
  int line = 1;    ///< From 1.
  int offset = 0;  ///< In bytes, from 0.
};

struct FormatSource {
  std::string name;
  std::vector<std::string> lines;

  /// Throws FormatError, which shows the line with a mark under the position.
  [[noreturn]] void fail(Position at, std::string_view message) const;
};

}  // namespace sharklab::format
