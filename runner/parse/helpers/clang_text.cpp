#include "clang_text.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

namespace sharklab::clang_parser {
namespace {

constexpr std::string_view kBlanks = " \t\n\v\f\\";

}  // namespace

UserText::UserText(CXTranslationUnit unit, CXFile file, std::string code)
    : file_(file), code_(std::move(code)) {
  for (const CXCursor cursor : childrenOf(clang_getTranslationUnitCursor(unit))) {
    const Span use = cursor.kind == CXCursor_MacroExpansion ? spanOf(cursor) : Span();
    if (!use.isEmpty() && !isInMacro(use)) {
      macro_ends_.emplace(use.begin, use.end);
    }
  }
}

std::optional<std::size_t> UserText::offsetOf(CXSourceLocation location) const {
  CXFile file = nullptr;
  unsigned offset = 0;
  clang_getExpansionLocation(location, &file, nullptr, nullptr, &offset);
  return clang_File_isEqual(file, file_) != 0 ? std::optional<std::size_t>(offset) : std::nullopt;
}

Span UserText::spanOf(CXCursor cursor) const {
  const CXSourceRange range = clang_getCursorExtent(cursor);
  const auto begin = offsetOf(clang_getRangeStart(range));
  const auto end = offsetOf(clang_getRangeEnd(range));
  if (!begin || !end) {
    return {};
  }
  // What ends in a macro's argument is said to end where that macro begins.
  const auto macro = macro_ends_.find(*end);
  const bool ends_in_argument =
      macro != macro_ends_.end() && clang_Location_isFromMainFile(clang_getRangeEnd(range)) == 0;
  return {*begin, ends_in_argument ? macro->second : *end};
}

Span UserText::nameOf(CXCursor cursor) const {
  CXFile file = nullptr;
  unsigned offset = 0;
  clang_getFileLocation(clang_getCursorLocation(cursor), &file, nullptr, nullptr, &offset);
  return clang_File_isEqual(file, file_) != 0 ? Span{offset, offset + wordAt(offset).size()} : Span();
}

bool UserText::isInMacro(Span span) const {
  const auto next = macro_ends_.upper_bound(span.begin);
  return next != macro_ends_.begin() && span.end <= std::prev(next)->second;
}

bool UserText::hasOwnEnds(Span span) const {
  return !span.isEmpty() && !isInMacro({span.begin, span.begin + 1}) && !isInMacro({span.end - 1, span.end});
}

std::string_view UserText::between(std::size_t begin, std::size_t end) const {
  begin = code_.find_first_not_of(kBlanks, begin);
  return begin >= end
             ? ""
             : std::string_view(code_).substr(begin, code_.find_last_not_of(kBlanks, end - 1) + 1 - begin);
}

std::string_view UserText::wordAt(std::size_t offset) const {
  const std::string_view rest = std::string_view(code_).substr(offset);
  return {rest.begin(), std::ranges::find_if(rest, [](unsigned char byte) {
            return byte < 0x80 && std::isalnum(byte) == 0 && byte != '_' && byte != '$';
          })};
}

char UserText::before(std::size_t offset) const {
  const std::string_view earlier = between(0, offset);
  return earlier.empty() ? '\0' : earlier.back();
}

char UserText::after(std::size_t offset) const {
  const std::string_view later = between(offset, size());
  return later.empty() ? '\0' : later.front();
}

std::size_t UserText::pastSemicolon(std::size_t offset) const {
  return after(offset) == ';' ? code_.find(';', offset) + 1 : offset;
}

std::size_t UserText::findOutsideBrackets(std::string_view marks, std::size_t from,
                                          std::size_t earliest) const {
  int depth = 0;
  for (std::size_t at = from; at < size(); ++at) {
    const char mark = code_[at];
    if (depth == 0 && at >= earliest && marks.find(mark) != std::string_view::npos) {
      return at;
    }
    depth += mark == '(' || mark == '[' || mark == '{' ? 1 : 0;
    depth -= depth > 0 && (mark == ')' || mark == ']' || mark == '}') ? 1 : 0;
  }
  return size();
}

}  // namespace sharklab::clang_parser
