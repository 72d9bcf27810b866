#include <algorithm>
#include <string>

#include "clang_converter.hpp"

namespace sharklab::clang_parser {
namespace {

bool isOneOf(std::string_view word, std::string_view spaced_words) {
  return !word.empty() && word.find(' ') == std::string_view::npos &&
         spaced_words.find(std::string(" ").append(word).append(" ")) != std::string_view::npos;
}

/// For the tokens before, between and after an expression's operands, joined by "_". Empty if they are not
/// those of an operator, since a macro holds some.
std::string_view kindOfOperator(std::string_view shape) {
  constexpr std::pair<std::string_view, std::string_view> kShapes[] = {
      {"group", " (_) "},
      {"index", " _[_] "},
      {"choice", " _?_:_ "},
      {"unary", " -_ +_ !_ ~_ *_ &_ not_ compl_ "},
      {"assign", " ++_ --_ _++ _-- _=_ _+=_ _-=_ _*=_ _/=_ _%=_ _<<=_ _>>=_ _&=_ _|=_ _^=_ "},
      {"binary",
       " _+_ _-_ _*_ _/_ _%_ _<<_ _>>_ _<_ _<=_ _>_ _>=_ _==_ _!=_ _<=>_ _&_ _|_ _^_ _&&_ _||_ _,_ _and_ "
       "_or_ "
       "_xor_ _bitand_ _bitor_ _.*_ _->*_ "}};
  for (const auto& [kind, shapes] : kShapes) {
    if (isOneOf(shape, shapes)) {
      return kind;
    }
  }
  return "";
}

std::string_view roleOfOperand(std::string_view kind, std::size_t index) {
  if (kind == "assign") {
    return index == 0 ? "target" : "value";
  }
  if (kind == "choice") {
    return index == 0 ? "test" : index == 1 ? "body" : "else";
  }
  return "part";
}

bool isCast(CXCursorKind kind) {
  return kind == CXCursor_CStyleCastExpr ||
         (kind >= CXCursor_CXXStaticCastExpr && kind <= CXCursor_CXXFunctionalCastExpr);
}

bool mayBeImplicit(CXCursor cursor) {
  const CXCursorKind called = clang_getCursorReferenced(cursor).kind;
  return cursor.kind == CXCursor_UnexposedExpr || called == CXCursor_Constructor ||
         called == CXCursor_ConversionFunction;
}

}  // namespace

Cursors Converter::written(Cursors cursors) const {
  std::erase_if(cursors, [&](CXCursor cursor) { return text_.spanOf(cursor).isEmpty(); });
  return cursors;
}

/// Unlike any other call, an operator's starts with its first argument or ends with its last.
bool Converter::isOperatorCall(CXCursor cursor) const {
  if (cursor.kind != CXCursor_CallExpr || clang_getCursorReferenced(cursor).kind == CXCursor_Constructor) {
    return false;
  }
  const Cursors arguments = written(argumentsOf(cursor));
  const Span span = text_.spanOf(cursor);
  return !arguments.empty() && (text_.spanOf(arguments.front()).begin == span.begin ||
                                text_.spanOf(arguments.back()).end == span.end);
}

Cursors Converter::operandsOf(CXCursor cursor) const {
  if (cursor.kind == CXCursor_LambdaExpr || cursor.kind == CXCursor_StmtExpr) {
    return childrenOf(cursor);
  }
  const bool is_operator = isOperatorCall(cursor);
  Cursors operands = written(is_operator ? argumentsOf(cursor) : expressionsIn(cursor));
  if (is_operator && isOneOf(spellingOf(cursor), " operator++ operator-- ")) {
    operands.resize(1);  // After `it++` comes a 0 that nobody wrote.
  } else if (isCast(cursor.kind) && !operands.empty()) {
    operands = {operands.back()};  // The others are part of the type.
  }
  // Types come first, and C++20 may turn `a == b` round.
  std::ranges::stable_sort(operands, {}, [&](CXCursor operand) { return text_.spanOf(operand).begin; });
  return operands;
}

/// Below the conversions, temporaries and copies that the compiler adds.
CXCursor Converter::asWritten(CXCursor cursor) const {
  const Cursors operands = operandsOf(cursor);
  if (operands.empty() || !isExpression(operands.front())) {
    return cursor;
  }
  const Span span = text_.spanOf(cursor);
  // An operand may also have its parent's span because a macro holds the rest.
  const bool is_implicit = (text_.spanOf(operands.front()) == span &&
                            (text_.hasOwnEnds(span) || (operands.size() == 1 && mayBeImplicit(cursor)))) ||
                           (isOperatorCall(cursor) && spellingOf(cursor) == "operator->");
  return is_implicit ? asWritten(operands.front()) : cursor;
}

Node Converter::expression(CXCursor cursor) {
  const CXCursor own = asWritten(cursor);
  Node node = untypedExpression(own);
  node.type = typeNameOf(own);
  // Only the literal 0 is a null pointer.
  node.is_constant =
      node.is_constant || (own.kind == CXCursor_IntegerLiteral &&
                           clang_getCanonicalType(clang_getCursorType(cursor)).kind == CXType_Pointer);
  return node;
}

Node Converter::untypedExpression(CXCursor cursor) {
  const Span span = text_.spanOf(cursor);
  // A macro that only renames, as `#define y1 my_y1` does, is as good as the name.
  if (text_.isInMacro(span) && (cursor.kind != CXCursor_DeclRefExpr || text_.nameOf(cursor) != span)) {
    return macro("expression", span, cursor);
  }
  switch (cursor.kind) {
    case CXCursor_DeclRefExpr:
    case CXCursor_MemberRefExpr:
    case CXCursor_CXXThisExpr:
      return reference(cursor);
    case CXCursor_IntegerLiteral:
      return {"number", span, valueOf(cursor)};
    case CXCursor_FloatingLiteral:
    case CXCursor_StringLiteral:
    case CXCursor_CharacterLiteral:
    case CXCursor_CXXBoolLiteralExpr:
    case CXCursor_CXXNullPtrLiteralExpr:
      return {"literal", span};
    case CXCursor_ParenExpr:
    case CXCursor_UnaryOperator:
    case CXCursor_BinaryOperator:
    case CXCursor_CompoundAssignOperator:
    case CXCursor_ConditionalOperator:
    case CXCursor_ArraySubscriptExpr:
      return operation(cursor);
    case CXCursor_CallExpr:
    case CXCursor_InitListExpr:
      return isOperatorCall(cursor) && spellingOf(cursor) != "operator()" ? operation(cursor) : call(cursor);
    case CXCursor_LambdaExpr:
      return function(cursor);
    default:
      return otherExpression(cursor);
  }
}

Node Converter::reference(CXCursor cursor) {
  Node node{"name", text_.spanOf(cursor), spellingOf(cursor)};
  if (node.word.empty()) {
    // In a template, Clang does not know yet what it means.
    const std::string_view text = text_.of(node.span);
    node.word = cursor.kind == CXCursor_MemberRefExpr ? text.substr(text.find_last_of(".> \n\t") + 1)
                                                      : text_.of(text_.nameOf(cursor));
  }
  node.variable = numberOf(clang_getCursorReferenced(cursor));
  const Cursors objects = operandsOf(cursor);
  // Any other operands are a template's arguments.
  const Span object = objects.empty() ? Span() : text_.spanOf(objects.front());
  if (cursor.kind != CXCursor_MemberRefExpr || object.isEmpty() || object.begin != node.span.begin) {
    return node;
  }
  if (object.end == node.span.end) {
    return macro("expression", node.span, cursor);
  }
  node.kind = "field";
  node.add("part", expression(objects.front()));
  return node;
}

/// libclang does not tell operators apart, so they are read from the text.
Node Converter::operation(CXCursor cursor) {
  const Span span = text_.spanOf(cursor);
  const Cursors operands = operandsOf(cursor);
  std::string shape;
  std::size_t reached = span.begin;
  for (const CXCursor operand : operands) {
    shape.append(text_.between(reached, text_.spanOf(operand).begin)).append("_");
    reached = text_.spanOf(operand).end;
  }
  shape += text_.between(reached, span.end);
  Node node{kindOfOperator(shape), span};
  if (node.kind.empty()) {
    return macro("expression", span, cursor);
  }
  if (node.kind == "unary" || node.kind == "binary" || node.kind == "assign") {
    std::erase(shape, '_');
    node.word = shape == "not" ? "!" : shape;
  }
  for (const CXCursor operand : operands) {
    node.add(roleOfOperand(node.kind, node.children.size()), expression(operand));
  }
  return node;
}

Node Converter::call(CXCursor cursor) {
  const Span span = text_.spanOf(cursor);
  Cursors arguments = operandsOf(cursor);
  Node node{text_.after(span.begin) == '{' ? "list" : "call", span};
  if (!arguments.empty() && text_.spanOf(arguments.front()).begin == span.begin) {
    Node callee = expression(arguments.front());
    const bool is_named = callee.kind == "name" || callee.kind == "field";
    node.word = is_named ? callee.word : "";
    node.add(is_named ? "callee" : "part", std::move(callee));
    arguments.erase(arguments.begin());
  } else if (node.kind == "call") {
    node.word = spellingOf(cursor);
  }
  // What comes before the bracket is a template's argument.
  const std::size_t open =
      text_.findOutsideBrackets("({", span.begin, node.children.empty() ? 0 : node.children.front().span.end);
  if (open >= span.end || text_.isInMacro({open, open + 1}) || text_.isInMacro({span.end - 1, span.end})) {
    return macro("expression", span, cursor);
  }
  std::erase_if(arguments, [&](CXCursor argument) { return text_.spanOf(argument).begin < open; });
  addExpressions(node, node.kind == "call" ? "argument" : "part", arguments);
  return node;
}

Node Converter::otherExpression(CXCursor cursor) {
  Node node{"expression", text_.spanOf(cursor), isCast(cursor.kind) ? "cast" : ""};
  addExpressions(node, "part", operandsOf(cursor));
  // A fold expression refers to its operator as to a function.
  std::erase_if(node.children, [](const Node& part) { return part.kind == "name" && part.word.empty(); });
  // The operand of `sizeof` is not evaluated, and the last statement in `({...})` must stay the last.
  const bool is_fixed = cursor.kind == CXCursor_UnaryExpr || cursor.kind == CXCursor_StmtExpr;
  int open_angles = 0;
  std::size_t reached = node.span.begin;
  for (Node& part : node.children) {
    const std::string_view gap = text_.between(reached, part.span.begin);
    open_angles += static_cast<int>(std::ranges::count(gap, '<') - std::ranges::count(gap, '>'));
    // A template's argument, or the 5 in `new int[n][5]`.
    part.is_constant =
        part.is_constant || is_fixed || open_angles > 0 || (gap.starts_with(']') && gap.ends_with('['));
    reached = part.span.end;
  }
  return node;
}

void Converter::addExpressions(Node& parent, std::string_view role, const Cursors& cursors) {
  for (const Cursors& group : groupedByOverlap(cursors)) {
    const CXCursor first = group.front();
    if (group.size() > 1) {
      std::ranges::for_each(group, [&](CXCursor cursor) { salvage(parent, role, cursor); });
    } else if (parent.kind == "list" && typeNameOf(first) == "void" && first.kind == CXCursor_UnexposedExpr) {
      addExpressions(parent, role, operandsOf(first));  // Of `.x = 1`, only the value can stand alone.
    } else {
      parent.add(role, isExpression(first) ? expression(first) : statement(first));
    }
  }
}

}  // namespace sharklab::clang_parser
