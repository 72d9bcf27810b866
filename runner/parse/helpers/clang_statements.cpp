#include <algorithm>

#include "clang_converter.hpp"

namespace sharklab::clang_parser {
namespace {

/// Clang leaves the semicolon out of a statement's range.
Node stretchedOverChildren(Node node) {
  for (const Node& child : node.children) {
    node.span.end = std::max(node.span.end, child.span.end);
  }
  return node;
}

bool isCaseLabel(CXCursor cursor) {
  return cursor.kind == CXCursor_CaseStmt || cursor.kind == CXCursor_DefaultStmt;
}

}  // namespace

Node Converter::statement(CXCursor cursor) {
  const Span span = text_.spanOf(cursor);
  if (isExpression(cursor)) {
    const bool throws = asWritten(cursor).kind == CXCursor_CXXThrowExpr && !text_.isInMacro(span);
    return throws ? simpleStatement(asWritten(cursor), {"jump", span, "throw"})
                  : simpleStatement(cursor, {"action", span});
  }
  if (text_.isInMacro(span)) {
    return macro("statement", {span.begin, text_.pastSemicolon(span.end)}, cursor);
  }
  switch (cursor.kind) {
    case CXCursor_CompoundStmt: {
      Node node{"block", span};
      addStatements(node, childrenOf(cursor));
      return node;
    }
    case CXCursor_DeclStmt:
      return declarations(cursor);
    case CXCursor_IfStmt:
      return branch(cursor);
    case CXCursor_ForStmt:
    case CXCursor_CXXForRangeStmt:
    case CXCursor_WhileStmt:
    case CXCursor_DoStmt:
      return loop(cursor);
    case CXCursor_BreakStmt:
      return simpleStatement(cursor, {"jump", span, "break"});
    case CXCursor_ContinueStmt:
      return simpleStatement(cursor, {"jump", span, "continue"});
    case CXCursor_ReturnStmt:
      return simpleStatement(cursor, {"jump", span, "return"});
    default:
      return otherStatement(cursor);
  }
}

void Converter::addStatements(Node& parent, const Cursors& statements) {
  Cursors kept;
  for (CXCursor cursor : statements) {
    // A label is no statement here, since nothing can be put round it.
    for (Cursors parts; isCaseLabel(cursor) && !(parts = childrenOf(cursor)).empty(); cursor = parts.back()) {
      std::for_each(parts.begin(), parts.end() - 1,
                    [&](CXCursor label) { parent.add("part", expression(label)).is_constant = true; });
    }
    if (cursor.kind != CXCursor_NullStmt) {
      kept.push_back(cursor);
    }
  }
  for (const Cursors& group : groupedByOverlap(kept)) {
    parent.add("part", mergedStatement(group));
  }
}

/// A macro may put statements before a loop's header, as one for `int t; cin >> t; while (t--)` does.
Node Converter::mergedStatement(const Cursors& group) {
  Node node = statement(group.back());
  const std::size_t begin = text_.spanOf(group.front()).begin;
  if (group.size() == 1 || (node.kind == "loop" && node.span.begin == begin)) {
    return node;
  }
  node = {"statement", {begin, node.span.end}, "macro"};
  for (const CXCursor cursor : group) {
    salvage(node, "part", cursor);
  }
  return node;
}

/// One that holds at most one expression, and ends in a semicolon.
Node Converter::simpleStatement(CXCursor cursor, Node node) {
  const bool is_action = node.kind == "action";
  const Cursors values = is_action ? Cursors{cursor} : written(expressionsIn(cursor));
  const bool is_whole = text_.after(node.span.end) == ';' &&
                        (is_action || values.empty() || text_.spanOf(values.front()).begin > node.span.begin);
  node.span.end = text_.pastSemicolon(node.span.end);
  if (!is_whole) {
    return macro("statement", node.span, cursor);
  }
  addExpressions(node, "value", values);
  return node;
}

Node Converter::declarations(CXCursor cursor) {
  Node node{"statement", text_.spanOf(cursor)};
  addMembers(node, childrenOf(cursor));
  if (node.children.size() != 1 || node.children.front().kind != "declarations") {
    return node;
  }
  node.children.front().span = node.span;
  return std::move(node.children.front());
}

Node Converter::branch(CXCursor cursor) {
  Node node{"if", text_.spanOf(cursor)};
  const std::size_t open = text_.findOutsideBrackets("(", node.span.begin);
  const std::size_t close = text_.findOutsideBrackets(")", open + 1);
  const Cursors parts = written(childrenOf(cursor));
  const auto body =
      std::ranges::find_if(parts, [&](CXCursor part) { return text_.spanOf(part).begin > close; });
  if (body == parts.begin() || body == parts.end() || text_.isInMacro({open, open + 1}) ||
      groupedByOverlap({body, parts.end()}).size() != static_cast<std::size_t>(parts.end() - body)) {
    return macro("statement", {node.span.begin, text_.pastSemicolon(node.span.end)}, cursor);
  }
  // What declares a variable has no test that could stand alone.
  const CXCursor test = *(body - 1);
  if (!isExpression(test) || text_.after(text_.spanOf(test).end) != ')') {
    return otherStatement(cursor);
  }
  std::for_each(parts.begin(), body - 1, [&](CXCursor start) { addCommaParts(node, "part", start); });
  node.add("test", expression(test)).is_constant =
      text_.between(node.span.begin, open).ends_with("constexpr");
  node.add("body", statement(*body));
  if (body + 1 != parts.end()) {
    node.add("else", statement(parts.back()));
  }
  return stretchedOverChildren(std::move(node));
}

Node Converter::loop(CXCursor cursor) {
  const bool is_do = cursor.kind == CXCursor_DoStmt;
  Node node{"loop", text_.spanOf(cursor), is_do ? "do" : cursor.kind == CXCursor_WhileStmt ? "while" : "for"};
  Cursors header = written(childrenOf(cursor));
  if (header.empty() || groupedByOverlap(header).back().size() > 1) {
    return macro("statement", {node.span.begin, text_.pastSemicolon(node.span.end)}, cursor);
  }
  const auto body = is_do ? header.begin() : header.end() - 1;
  node.add("body", statement(*body));
  header.erase(body);
  if (is_do) {
    node.span.end = text_.pastSemicolon(node.span.end);
  }
  if (!text_.isInMacro({node.span.begin, node.span.begin + 1})) {
    addLoopHeader(node, cursor.kind, header);
    return stretchedOverChildren(std::move(node));
  }
  for (const CXCursor part : header) {
    salvage(node, "part", part);
  }
  if (const auto counter = std::ranges::find(node.children, "variable", &Node::kind);
      counter != node.children.end()) {
    counter->role = "target";
  }
  return stretchedOverChildren(std::move(node));
}

/// libclang skips the parts that a `for` lacks, so each is known by its place among the semicolons.
void Converter::addLoopHeader(Node& node, CXCursorKind kind, const Cursors& header) {
  const std::size_t first =
      text_.findOutsideBrackets(";)", text_.findOutsideBrackets("(", node.span.begin) + 1);
  const std::size_t second = text_.findOutsideBrackets(";)", first + 1);
  const bool has_semicolons = text_.after(first) == ';' && text_.after(second) == ';';
  for (const CXCursor part : header) {
    const std::size_t begin = text_.spanOf(part).begin;
    if (kind == CXCursor_CXXForRangeStmt) {
      isVariable(part) ? node.add("target", declaredName(part)) : node.add("value", expression(part));
    } else if (isVariable(part)) {
      node.add("part", variable(part));
      return;  // The test that follows is implicit.
    } else if (kind == CXCursor_ForStmt && !has_semicolons) {
      salvage(node, "part", part);
    } else if (kind == CXCursor_ForStmt && (begin < first || begin > second)) {
      addCommaParts(node, begin < first ? "start" : "step", part);
    } else {
      node.add("test", expression(part));
    }
  }
}

void Converter::addCommaParts(Node& node, std::string_view role, CXCursor cursor) {
  Node rest = isExpression(cursor) ? expression(cursor) : statement(cursor);
  while (rest.kind == "binary" && rest.word == ",") {
    node.add(role, std::move(rest.children.back()));
    rest = Node(std::move(rest.children.front()));
  }
  node.add(role, std::move(rest));
}

Node Converter::otherStatement(CXCursor cursor) {
  Node node{"statement", text_.spanOf(cursor)};
  node.word = cursor.kind == CXCursor_LabelStmt ? "" : text_.wordAt(node.span.begin);
  addParts(node, cursor);
  if (node.children.empty() && cursor.kind != CXCursor_NullStmt) {
    node.span.end = text_.pastSemicolon(node.span.end);
  }
  return stretchedOverChildren(std::move(node));
}

void Converter::addParts(Node& node, CXCursor cursor) {
  for (const CXCursor part : written(childrenOf(cursor))) {
    if (part.kind == CXCursor_CXXCatchStmt) {
      addParts(node, part);
    } else if (part.kind == CXCursor_CompoundStmt && cursor.kind == CXCursor_SwitchStmt) {
      addStatements(node, childrenOf(part));
    } else if (isVariable(part)) {
      node.add("part", variable(part));
    } else if (isExpression(part) && text_.after(text_.spanOf(part).end) != ';') {
      node.add("part", expression(part)).is_constant = isCaseLabel(cursor);
    } else if (clang_isReference(part.kind) == 0) {
      node.add("part", statement(part));
    }
  }
}

}  // namespace sharklab::clang_parser
