// Turns libclang's cursors into the nodes that tree.hpp describes.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "clang_text.hpp"

namespace sharklab::clang_parser {

/// A line of the output, whose form tree.cpp gives.
struct Node {
  std::string_view kind;
  Span span;
  std::string word = {};
  std::string_view role = "part";
  std::string type = {};
  int variable = 0;
  bool is_constant = false;
  std::vector<Node> children = {};

  Node& add(std::string_view child_role, Node child) {
    child.role = child_role;
    return children.emplace_back(std::move(child));
  }
};

/// A node gets its kind only if its own tokens are the user's. Any other is a "macro", with what can be
/// salvaged from it.
class Converter {
 public:
  Converter(const UserText& text, bool is_c) : text_(text), is_c_(is_c) {}

  Node file(CXCursor unit);

 private:
  // clang_declarations.cpp
  void addMembers(Node& parent, const Cursors& members);
  void addMember(Node& parent, CXCursor cursor);
  void addFunction(Node& parent, CXCursor cursor);
  Node function(CXCursor cursor);
  Node declaredName(CXCursor cursor);
  Node variable(CXCursor cursor);
  void addInitializer(Node& owner, std::size_t name, CXCursor cursor);
  int numberOf(CXCursor declaration);

  // clang_statements.cpp
  Node statement(CXCursor cursor);
  void addStatements(Node& parent, const Cursors& statements);
  Node mergedStatement(const Cursors& group);
  Node simpleStatement(CXCursor cursor, Node node);
  Node declarations(CXCursor cursor);
  Node branch(CXCursor cursor);
  Node loop(CXCursor cursor);
  void addLoopHeader(Node& node, CXCursorKind kind, const Cursors& header);
  void addCommaParts(Node& node, std::string_view role, CXCursor cursor);
  Node otherStatement(CXCursor cursor);
  void addParts(Node& node, CXCursor cursor);

  // clang_expressions.cpp
  Node expression(CXCursor cursor);
  [[nodiscard]] CXCursor asWritten(CXCursor cursor) const;
  [[nodiscard]] Cursors written(Cursors cursors) const;
  [[nodiscard]] Cursors operandsOf(CXCursor cursor) const;
  [[nodiscard]] bool isOperatorCall(CXCursor cursor) const;
  Node untypedExpression(CXCursor cursor);
  Node reference(CXCursor cursor);
  Node operation(CXCursor cursor);
  Node call(CXCursor cursor);
  Node otherExpression(CXCursor cursor);
  void addExpressions(Node& parent, std::string_view role, const Cursors& cursors);

  // clang_macros.cpp
  Node macro(std::string_view kind, Span span, CXCursor cursor);
  void salvage(Node& parent, std::string_view role, CXCursor cursor);
  [[nodiscard]] std::vector<Cursors> groupedByOverlap(const Cursors& cursors) const;

  const UserText& text_;
  bool is_c_;
  /// By place and name, which a template's field shares with those of its instances.
  std::map<std::pair<std::size_t, std::string>, int> variables_;
};

}  // namespace sharklab::clang_parser
