// Where cursors stand in the user's text. All that a macro makes stands on the whole use of that macro.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "clang_cursor.hpp"

namespace sharklab::clang_parser {

struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] bool isEmpty() const { return end <= begin; }
  bool operator==(const Span&) const = default;
};

class UserText {
 public:
  /// `code` is the text of `file` with its comments and the insides of its literals blanked.
  UserText(CXTranslationUnit unit, CXFile file, std::string code);

  [[nodiscard]] std::size_t size() const { return code_.size(); }
  /// Empty for what is implicit, or in another file.
  [[nodiscard]] Span spanOf(CXCursor cursor) const;
  /// The identifier that a declaration or a use is found at, or the macro that makes it.
  [[nodiscard]] Span nameOf(CXCursor cursor) const;
  /// Whether it lies within one use of a macro.
  [[nodiscard]] bool isInMacro(Span span) const;
  /// Whether its first and last tokens are the user's own.
  [[nodiscard]] bool hasOwnEnds(Span span) const;

  /// Without blanks at either end.
  [[nodiscard]] std::string_view between(std::size_t begin, std::size_t end) const;
  [[nodiscard]] std::string_view of(Span span) const { return between(span.begin, span.end); }
  [[nodiscard]] std::string_view wordAt(std::size_t offset) const;
  /// The nearest character that is not blank, or 0.
  [[nodiscard]] char before(std::size_t offset) const;
  [[nodiscard]] char after(std::size_t offset) const;
  /// Past the semicolon that follows `offset`; `offset` itself if none does.
  [[nodiscard]] std::size_t pastSemicolon(std::size_t offset) const;
  /// The first of `marks` at or after `earliest` that is outside the brackets opened since `from`.
  [[nodiscard]] std::size_t findOutsideBrackets(std::string_view marks, std::size_t from,
                                                std::size_t earliest = 0) const;

 private:
  [[nodiscard]] std::optional<std::size_t> offsetOf(CXSourceLocation location) const;

  CXFile file_;
  std::string code_;
  std::map<std::size_t, std::size_t> macro_ends_;  ///< By their beginnings. Only the outermost uses.
};

}  // namespace sharklab::clang_parser
