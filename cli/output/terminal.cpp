#include "cli/output/terminal.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdio>
#include <cstdlib>

#include "support/text.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::cli {
namespace {

constexpr double kSecondsBetweenLogLines = 2;

bool isCapableTerminal(int descriptor) {
  const char* kind = std::getenv("TERM");
  return isatty(descriptor) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

bool wantsColour() {
  const char* no_colour = std::getenv("NO_COLOR");
  return isCapableTerminal(STDOUT_FILENO) && (no_colour == nullptr || *no_colour == 0);
}

std::size_t errorColumns() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 1 ? size.ws_col : 80;
}

std::string& ownNameStore() {
  static std::string name = "sharklab";
  return name;
}

}  // namespace

std::string styled(Style style, std::string_view text) {
  static const bool colour = wantsColour();
  static constexpr std::array kCodes{"", "1", "2", "1;32", "1;31", "33"};
  return colour && style != Style::kPlain
             ? fmt::format("\x1b[{}m{}\x1b[0m", kCodes.at(static_cast<std::size_t>(style)), text)
             : std::string(text);
}

void printError(std::string_view message) noexcept {
  std::fflush(stdout);
  std::fprintf(stderr, "sharklab: %s\n", printable(message).c_str());
}

std::string shellQuoted(std::string_view word) {
  const bool is_plain = std::ranges::all_of(word, [](unsigned char byte) {
    return byte >= 0x80 || std::isalnum(byte) != 0 ||
           std::ranges::count(std::string_view("-_./=+:,@"), byte) > 0;
  });
  const std::string shown = replaceAll(printable(word), "\n", "\\n");
  if (shown != word) {
    const std::string escaped = replaceAll(replaceAll(std::string(word), "\\", "\\\\"), "'", "\\'");
    return "$'" + replaceAll(printable(escaped), "\n", "\\n") + "'";
  }
  return is_plain && !word.empty() ? shown : "'" + replaceAll(shown, "'", "'\\''") + "'";
}

const std::string& commandName() {
  return ownNameStore();
}

void setCommandName(std::string_view name) {
  ownNameStore() = shellQuoted(name);
}

void ProgressLine::show(std::string_view status) {
  static const bool in_place = isCapableTerminal(STDERR_FILENO);
  if (in_place) {
    // A line that wraps could not be rewritten.
    const std::string line = replaceAll(printable(status, errorColumns() - 4), "\n", " ");
    std::fflush(stdout);
    std::fprintf(stderr, "\r%s\x1b[K", line.c_str());
    visible_ = true;
  } else if (since_shown_.seconds() >= kSecondsBetweenLogLines) {
    std::fflush(stdout);
    std::fprintf(stderr, "%s\n", printable(status).c_str());
    since_shown_ = {};
  }
}

void ProgressLine::clear() {
  if (visible_) {
    std::fputs("\r\x1b[K", stderr);
    visible_ = false;
  }
}

}  // namespace sharklab::cli
