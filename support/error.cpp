#include "support/error.hpp"

#include <algorithm>
#include <array>
#include <new>

#include "support/messages.hpp"

namespace sharklab {
namespace {

constexpr auto kCommonSystemTexts = std::to_array<std::string_view>({
    phrase("No such file or directory"), phrase("Permission denied"),
    phrase("Operation not permitted"),   phrase("Is a directory"),
    phrase("Not a directory"),           phrase("File exists"),
    phrase("File name too long"),        phrase("File too large"),
    phrase("No space left on device"),   phrase("Disk quota exceeded"),
    phrase("Read-only file system"),     phrase("Too many open files"),
    phrase("Cannot allocate memory"),    phrase("Resource temporarily unavailable"),
    phrase("Exec format error"),         phrase("Broken pipe"),
    phrase("Segmentation fault"),        phrase("Aborted"),
    phrase("Floating point exception"),  phrase("Bus error"),
    phrase("Illegal instruction"),       phrase("Killed"),
});

}  // namespace

std::string causeOf(const std::exception& error) {
  return dynamic_cast<const std::bad_alloc*>(&error) != nullptr ? tr("memory ran out") : error.what();
}

std::string systemText(std::string_view english) {
  return std::ranges::count(kCommonSystemTexts, english) > 0 ? translated(english) : std::string(english);
}

}  // namespace sharklab
