#include "stress/suspects/outline.hpp"

#include <algorithm>
#include <cctype>
#include <span>

#include "support/text.hpp"

namespace sharklab::stress {
namespace {

using Kind = Statement::Kind;
using Tokens = std::span<const std::string_view>;

bool isAmong(std::string_view token, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, token) > 0;
}

bool isName(std::string_view token) {
  return !token.empty() && std::isdigit(static_cast<unsigned char>(token[0])) == 0 &&
         (token[0] == '_' || std::ispunct(static_cast<unsigned char>(token[0])) == 0);
}

std::string_view tokenAt(Tokens tokens, std::size_t index) {
  return index < tokens.size() ? tokens[index] : "";
}

/// Whether the name at `index`, or an element or a field of it, is followed by "=", "+=" or the like.
bool isAssigned(Tokens tokens, std::size_t index) {
  ++index;
  for (int depth = 0; depth > 0 || isAmong(tokenAt(tokens, index), {"[", "."}); ++index) {
    if (index >= tokens.size()) {
      return false;
    }
    depth += tokens[index] == "[" ? 1 : (tokens[index] == "]" ? -1 : 0);
    index += depth == 0 && tokens[index] == "." ? 1 : 0;
  }
  while (isAmong(tokenAt(tokens, index), {"+", "-", "*", "/", "%", "|", "&", "^"})) {
    ++index;
  }
  return tokenAt(tokens, index) == "=" && tokenAt(tokens, index + 1) != "=";
}

Kind kindOf(Tokens tokens, bool encloses, bool is_in_function) {
  const std::string_view first = tokenAt(tokens, 0);
  if (isAmong(first, {"for", "while", "do"})) {
    return Kind::kLoop;
  }
  if (first == "else" && tokenAt(tokens, 1) != "if") {
    return tokens.size() <= 2 ? Kind::kElse : Kind::kPlain;
  }
  if (isAmong(first, {"if", "elif", "else", "switch"})) {
    return Kind::kBranch;
  }
  if (first == "def" || (encloses && !is_in_function && std::ranges::count(tokens, "(") > 0 &&
                         std::ranges::count(tokens, "=") == 0)) {
    return Kind::kFunction;
  }
  return isAmong(first, {"", "{", ";", "#", "import", "from", "using", "global", "nonlocal", "try"}) ||
                 std::ranges::count(tokens, "class") + std::ranges::count(tokens, "struct") > 0
             ? Kind::kNothing
             : Kind::kPlain;
}

void describe(Statement& statement, Tokens tokens, bool encloses) {
  tokens = tokens.subspan(tokenAt(tokens, 0) == "}" ? 1 : 0);
  statement.kind = kindOf(tokens, encloses, statement.function != nullptr);
  statement.intricacy = intricacyOf(tokens);
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const std::string token(tokens[index]);
    statement.jumps = statement.jumps || isAmong(token, {"break", "continue", "return"});
    if (!isName(token) || (index > 0 && tokens[index - 1] == "." && tokenAt(tokens, index + 1) != "(")) {
      continue;
    }
    if (statement.kind != Kind::kFunction) {
      statement.names.insert(token);
    } else if (statement.name.empty() && tokenAt(tokens, index + 1) == "(") {
      statement.name = token;
    }
    const bool is_parameter = statement.kind == Kind::kFunction && !statement.name.empty() &&
                              isAmong(tokenAt(tokens, index + 1), {",", ")", "[", "=", ":"});
    if (is_parameter || isAssigned(tokens, index)) {
      statement.assigns.insert(token);
    }
    if (std::ranges::count(tokens, token) > 1 || !isAmong(tokenAt(tokens, index + 1), {"=", ",", "in"})) {
      statement.reads.insert(token);
    }
  }
}

int indentOf(std::string_view line) {
  constexpr int kTabWidth = 4;
  const std::string_view blanks = line.substr(0, line.find_first_not_of(kBlanks));
  return static_cast<int>(blanks.size() + (kTabWidth - 1) * std::ranges::count(blanks, '\t'));
}

/// A statement goes on while a bracket is open, or the braces of a table.
std::vector<std::vector<std::string_view>> splitStatements(const runner::Source& source,
                                                           std::vector<Statement>& statements) {
  const std::string_view code = source.code();
  const std::vector<std::string_view> lines = splitLines(code);
  std::vector<std::vector<std::string_view>> tokens;
  int line = 1;
  int depth = 0;
  std::size_t scanned = 0;
  for (const runner::ByteRange span : source.tokens()) {
    const auto breaks =
        static_cast<int>(std::ranges::count(code.substr(scanned, span.begin - scanned), '\n'));
    const std::string_view token = code.substr(span.begin, span.end - span.begin);
    const std::string_view before = tokens.empty() ? "" : tokens.back().back();
    line += breaks;
    scanned = span.begin;
    // A brace on a line of its own would come between a head and its body.
    if (tokens.empty() ||
        (breaks > 0 && depth == 0 && token != "{" && !isAmong(before, {"=", "\\", "+", "?"}))) {
      statements.push_back({.line = line, .indent = indentOf(lines[line - 1])});
      tokens.emplace_back();
    }
    statements.back().last_line = line;
    tokens.back().push_back(token);
    const bool opens_table = token == "{" && (depth > 0 || isAmong(before, {"=", "]"}));
    depth += opens_table || isAmong(token, {"(", "["})
                 ? 1
                 : (depth > 0 && isAmong(token, {")", "]", "}"}) ? -1 : 0);
  }
  return tokens;
}

}  // namespace

SourceOutline::SourceOutline(const runner::Source& source) {
  const auto tokens = splitStatements(source, statements_);
  std::vector<Statement*> open;
  for (std::size_t index = 0; index < statements_.size(); ++index) {
    Statement& statement = statements_[index];
    // The test at the foot of a do loop belongs inside it.
    const bool ends_do = std::ranges::count(tokens[index], "while") > 0 &&
                         std::ranges::any_of(open, [&](const Statement* outer) {
                           return outer->indent == statement.indent && outer->names.contains("do") &&
                                  !outer->names.contains("while") && outer->kind == Kind::kLoop;
                         });
    statement.indent += ends_do ? 1 : 0;
    while (!open.empty() && open.back()->indent >= statement.indent) {
      open.pop_back();
    }
    for (Statement* outer : open) {
      outer->last_line = statement.last_line;
      statement.parent = outer;
      statement.function = outer->kind == Kind::kFunction ? outer : statement.function;
    }
    describe(statement, tokens[index],
             index + 1 < statements_.size() && statements_[index + 1].indent > statement.indent);
    if (ends_do) {
      statement.kind = Kind::kBranch;
      statement.jumps = true;
      std::ranges::find(statements_, statement.parent->line, &Statement::line)->names.insert("while");
    }
    open.push_back(&statement);
  }
}

const Statement* SourceOutline::at(int line) const {
  const auto later = std::ranges::upper_bound(statements_, line, {}, &Statement::line);
  return later == statements_.begin() ? nullptr : &*std::prev(later);
}

}  // namespace sharklab::stress
