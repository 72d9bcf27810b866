// A copy of a source file that can be searched as code, and edited without moving any line.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "runner/toolchain/language.hpp"

namespace sharklab::runner {

struct ByteRange {
  std::size_t begin = 0;
  std::size_t end = 0;
};

class Source {
 public:
  Source(std::string text, Syntax syntax);

  [[nodiscard]] Syntax syntax() const { return syntax_; }
  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] std::string_view text(ByteRange span) const;
  /// The text with comments and the insides of literals blanked, byte for byte.
  [[nodiscard]] const std::string& code() const { return code_; }

  /// Every identifier, keyword and number, and each other character that is not blank.
  [[nodiscard]] const std::vector<ByteRange>& tokens() const { return tokens_; }
  /// The token's text; empty past either end.
  [[nodiscard]] std::string_view token(std::size_t index) const;
  /// The text between the quote at token `open` and its partner; empty if no string starts there.
  [[nodiscard]] std::string_view literal(std::size_t open) const;
  /// The arguments between the parenthesis at token `open` and its partner; none if there is no such pair.
  [[nodiscard]] std::vector<ByteRange> arguments(std::size_t open) const;
  [[nodiscard]] int lineOf(std::size_t offset) const;

  struct Edit {
    ByteRange span;
    std::string replacement;
  };
  /// Takes edits in text order, and skips one that overlaps the one before. Replaced line ends are kept.
  void apply(const std::vector<Edit>& edits);

 private:
  void scan();

  std::string text_;
  Syntax syntax_;
  std::string code_;
  std::vector<ByteRange> tokens_;
};

}  // namespace sharklab::runner
