#include <algorithm>

#include "clang_converter.hpp"

namespace sharklab::clang_parser {

Node Converter::macro(std::string_view kind, Span span, CXCursor cursor) {
  Node node{kind, span, "macro"};
  if (cursor.kind == CXCursor_DeclRefExpr) {
    salvage(node, "part", cursor);
  }
  for (const CXCursor part : isExpression(cursor) ? operandsOf(cursor) : childrenOf(cursor)) {
    salvage(node, "part", part);
  }
  return node;
}

/// Adds what the user wrote of a cursor that a macro has a hand in: the variables among the macro's
/// arguments, and whole parts that lie outside it.
void Converter::salvage(Node& parent, std::string_view role, CXCursor cursor) {
  if (text_.hasOwnEnds(text_.spanOf(cursor)) &&
      (isExpression(cursor) || clang_isStatement(cursor.kind) != 0)) {
    parent.add(role, isExpression(cursor) ? expression(cursor) : statement(cursor));
    return;
  }
  const bool is_use = cursor.kind == CXCursor_DeclRefExpr ||
                      (cursor.kind == CXCursor_MemberRefExpr && expressionsIn(cursor).empty());
  const Span name = text_.nameOf(cursor);
  // A macro may use an argument many times, and the declaration comes first.
  if ((is_use || isVariable(cursor)) && !name.isEmpty() && text_.of(name) == spellingOf(cursor) &&
      std::ranges::count(parent.children, name, &Node::span) == 0) {
    Node node = is_use ? Node{"name",
                              name,
                              spellingOf(cursor),
                              role,
                              typeNameOf(cursor),
                              numberOf(clang_getCursorReferenced(cursor))}
                       : declaredName(cursor);
    if (node.variable != 0) {
      parent.add(role, std::move(node));
    }
  }
  for (const CXCursor part : isExpression(cursor) ? operandsOf(cursor) : childrenOf(cursor)) {
    salvage(parent, role, part);
  }
}

/// One macro may make several arguments or statements, as `all(v)` does.
std::vector<Cursors> Converter::groupedByOverlap(const Cursors& cursors) const {
  std::vector<Cursors> groups;
  std::size_t reached = 0;
  for (const CXCursor cursor : written(cursors)) {
    const Span span = text_.spanOf(cursor);
    if (groups.empty() || span.begin >= reached) {
      groups.emplace_back();
    }
    groups.back().push_back(cursor);
    reached = std::max(reached, span.end);
  }
  return groups;
}

}  // namespace sharklab::clang_parser
