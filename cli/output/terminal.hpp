// Results go to standard output and progress to standard error, with colour only on a terminal.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "support/messages.hpp"
#include "support/stopwatch.hpp"

namespace sharklab::cli {

enum class Style { kPlain, kBold, kDim, kGood, kBad, kWarning };

/// For standard output. Pass users' text through printable() first.
std::string styled(Style style, std::string_view text);

void printError(std::string_view message) noexcept;

/// One word of a command for the user to paste into a shell.
std::string shellQuoted(std::string_view word);

/// How the user called this program, ready for a shell.
const std::string& commandName();
void setCommandName(std::string_view name);

/// One line on standard error, rewritten in place on a terminal. Elsewhere a line is printed every few
/// seconds.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { clear(); }

  void show(std::string_view status);
  /// Call before printing anything else.
  void clear();

 private:
  Stopwatch since_shown_;
  bool visible_ = false;
};

}  // namespace sharklab::cli
