#include <algorithm>

#include "clang_converter.hpp"

namespace sharklab::clang_parser {
namespace {

bool asksForConstants(std::string_view specifiers) {
  return std::ranges::any_of(
      std::initializer_list<std::string_view>{"constexpr", "consteval", "constinit"},
      [&](std::string_view word) { return specifiers.find(word) != std::string_view::npos; });
}

/// C computes a global before the program starts, and C++ does so for a constant in a class.
bool needsConstantValue(CXCursor variable, bool is_c) {
  const CXCursorKind owner = clang_getCursorLexicalParent(variable).kind;
  const bool is_member =
      owner == CXCursor_StructDecl || owner == CXCursor_ClassDecl || owner == CXCursor_ClassTemplate;
  return clang_Cursor_hasVarDeclGlobalStorage(variable) == 1 && (is_member || is_c);
}

}  // namespace

Node Converter::file(CXCursor unit) {
  Node root{"block", {0, text_.size()}};
  addMembers(root, childrenOf(unit));
  return root;
}

/// Clang gives `int a, b;` as two declarations.
void Converter::addMembers(Node& parent, const Cursors& members) {
  bool continues = false;
  bool is_constexpr = false;
  for (const CXCursor cursor : written(members)) {
    const Span span = text_.spanOf(cursor);
    if (text_.isInMacro(span) || clang_isDeclaration(cursor.kind) == 0) {
      continue;
    }
    if (!isVariable(cursor)) {
      addMember(parent, cursor);
      continue;
    }
    Node declared = variable(cursor);
    if (!continues) {
      // In `struct Point {...} p;` the class has its own node.
      const std::size_t begin =
          std::max(span.begin, parent.children.empty() ? 0 : parent.children.back().span.end);
      parent.add("part", {"declarations", {begin, begin}});
      is_constexpr = asksForConstants(text_.between(begin, declared.span.begin));
    }
    for (Node& value : declared.children) {
      value.is_constant = value.is_constant || is_constexpr;
    }
    continues = text_.after(declared.span.end) == ',';
    parent.children.back().span.end = text_.pastSemicolon(declared.span.end);
    parent.children.back().add("part", std::move(declared));
  }
}

void Converter::addMember(Node& parent, CXCursor cursor) {
  const Span span = text_.spanOf(cursor);
  switch (cursor.kind) {
    case CXCursor_StructDecl:
    case CXCursor_ClassDecl:
    case CXCursor_UnionDecl:
    case CXCursor_ClassTemplate:
    case CXCursor_ClassTemplatePartialSpecialization:
    case CXCursor_Namespace:
      addMembers(
          parent.add("part", {"block", {span.begin, text_.pastSemicolon(span.end)}, spellingOf(cursor)}),
          childrenOf(cursor));
      break;
    case CXCursor_FunctionDecl:
    case CXCursor_FunctionTemplate:
    case CXCursor_CXXMethod:
    case CXCursor_Constructor:
    case CXCursor_Destructor:
    case CXCursor_ConversionFunction:
      addFunction(parent, cursor);
      break;
    case CXCursor_FriendDecl:
    case CXCursor_LinkageSpec:
    case CXCursor_UnexposedDecl:
      addMembers(parent, childrenOf(cursor));
      break;
    default:
      break;
  }
}

void Converter::addFunction(Node& parent, CXCursor cursor) {
  Node node = function(cursor);
  if (std::ranges::count(node.children, "body", &Node::role) > 0) {
    node.word = spellingOf(cursor);
    node.is_constant = asksForConstants(text_.between(node.span.begin, text_.nameOf(cursor).begin));
    parent.add("part", std::move(node));
  }
}

Node Converter::function(CXCursor cursor) {
  Node node{"function", text_.spanOf(cursor)};
  std::size_t member = 0;  // Where a constructor last named one to set.
  for (const CXCursor part : written(childrenOf(cursor))) {
    if (part.kind == CXCursor_ParmDecl && !spellingOf(part).empty()) {
      node.add("parameter", variable(part));
    } else if (part.kind == CXCursor_CompoundStmt || part.kind == CXCursor_CXXTryStmt) {
      node.add("body", statement(part));
    } else if (part.kind == CXCursor_MemberRef) {
      member = text_.spanOf(part).begin;
    } else if (isExpression(part) && member > 0) {
      addInitializer(node, std::exchange(member, 0), part);
    }
  }
  return node;
}

/// A structured binding has no word, and its names below it.
Node Converter::declaredName(CXCursor cursor) {
  Node node{"variable", text_.nameOf(cursor), spellingOf(cursor)};
  node.type = typeNameOf(cursor);
  node.is_constant = hasConstType(cursor);
  if (text_.after(node.span.begin) != '[') {
    node.variable = numberOf(cursor);
    return node;
  }
  node.word.clear();
  node.span.end = text_.findOutsideBrackets("]", node.span.begin + 1) + 1;
  for (const CXCursor name : childrenOf(cursor)) {
    if (isVariable(name)) {
      node.add("target", declaredName(name));
    }
  }
  return node;
}

Node Converter::variable(CXCursor cursor) {
  Node node = declaredName(cursor);
  const std::size_t name = node.span.begin;
  const std::size_t end = text_.findOutsideBrackets(",;)", name, text_.spanOf(cursor).end);
  node.span.end = name + text_.between(name, end).size();
  const bool has_fixed_size =
      clang_Type_getSizeOf(clang_getCursorType(cursor)) != CXTypeLayoutError_NotConstantSize;
  for (const CXCursor part : written(expressionsIn(cursor))) {
    const std::size_t begin = text_.spanOf(part).begin;
    if (begin < name) {
      continue;  // Part of the type.
    }
    if (begin > name && (text_.before(begin) == '[' || text_.before(begin) == ':')) {
      node.add("part", expression(part)).is_constant = has_fixed_size;
      continue;
    }
    const std::size_t first = node.children.size();
    addInitializer(node, name, part);
    for (std::size_t index = first; index < node.children.size() && needsConstantValue(cursor, is_c_);
         ++index) {
      node.children[index].is_constant = true;
    }
  }
  return node;
}

/// The constructor's call in `vector<int> v(n, 0)` starts at the name, so only its arguments can be nodes.
void Converter::addInitializer(Node& owner, std::size_t name, CXCursor cursor) {
  const Span span = text_.spanOf(cursor);
  const bool is_of_variable = owner.kind == "variable";
  // In a template, the parentheses and all between them are one cursor.
  const bool is_arguments =
      text_.after(span.begin) == '(' && text_.before(span.begin) != '=' && text_.before(span.begin) != '(';
  if (span.begin != name && !is_arguments) {
    owner.add(is_of_variable ? "value" : "part", expression(cursor));
    return;
  }
  Cursors arguments = operandsOf(asWritten(cursor));
  std::erase_if(arguments, [&](CXCursor argument) { return text_.spanOf(argument).begin <= name; });
  const bool is_value = arguments.size() == 1 && text_.before(text_.spanOf(arguments.front()).begin) == '=';
  addExpressions(owner, !is_of_variable ? "part" : is_value ? "value" : "argument", arguments);
}

int Converter::numberOf(CXCursor declaration) {
  const CXCursor first = clang_getCanonicalCursor(declaration);
  if (!isVariable(declaration) || text_.spanOf(first).isEmpty()) {
    return 0;
  }
  const std::pair key{text_.nameOf(first).begin, spellingOf(first)};
  return variables_.emplace(key, variables_.size() + 1).first->second;
}

}  // namespace sharklab::clang_parser
