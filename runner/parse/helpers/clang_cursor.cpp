#include "clang_cursor.hpp"

#include <algorithm>

namespace sharklab::clang_parser {
namespace {

CXType valueTypeOf(CXCursor cursor) {
  const CXType type = clang_getCanonicalType(clang_getCursorType(cursor));
  const bool is_reference = type.kind == CXType_LValueReference || type.kind == CXType_RValueReference;
  return is_reference ? clang_getPointeeType(type) : type;
}

}  // namespace

std::string stringFrom(CXString text) {
  const char* bytes = clang_getCString(text);
  std::string copy = bytes == nullptr ? "" : bytes;
  clang_disposeString(text);
  return copy;
}

std::string spellingOf(CXCursor cursor) {
  return stringFrom(clang_getCursorSpelling(cursor));
}

bool isExpression(CXCursor cursor) {
  return clang_isExpression(cursor.kind) != 0;
}

bool isVariable(CXCursor cursor) {
  return cursor.kind == CXCursor_VarDecl || cursor.kind == CXCursor_FieldDecl ||
         cursor.kind == CXCursor_ParmDecl ||
         (cursor.kind == CXCursor_UnexposedDecl && clang_getCursorType(cursor).kind != CXType_Invalid);
}

Cursors childrenOf(CXCursor cursor) {
  Cursors children;
  clang_visitChildren(
      cursor,
      [](CXCursor child, CXCursor /*parent*/, CXClientData found) {
        static_cast<Cursors*>(found)->push_back(child);
        return CXChildVisit_Continue;
      },
      &children);
  return children;
}

Cursors expressionsIn(CXCursor cursor) {
  Cursors children = childrenOf(cursor);
  std::erase_if(children, [](CXCursor child) { return !isExpression(child); });
  return children;
}

Cursors argumentsOf(CXCursor cursor) {
  Cursors arguments;
  for (int index = 0; index < clang_Cursor_getNumArguments(cursor); ++index) {
    arguments.push_back(clang_Cursor_getArgument(cursor, index));
  }
  return arguments;
}

std::string typeNameOf(CXCursor cursor) {
  const CXType type = valueTypeOf(cursor);
  // Clang makes an `int` of a declaration that it cannot read.
  switch (clang_isInvalidDeclaration(cursor) != 0 ? CXType_Invalid : type.kind) {
    case CXType_Bool:
      return "bool";
    case CXType_Char_S:
    case CXType_Char_U:
    case CXType_SChar:
    case CXType_UChar:
      return "char";
    case CXType_Short:
    case CXType_UShort:
    case CXType_Int:
    case CXType_UInt:
      return "int";
    case CXType_Long:
    case CXType_ULong:
    case CXType_LongLong:
    case CXType_ULongLong:
      return "long";
    case CXType_Float:
    case CXType_Double:
    case CXType_LongDouble:
      return "real";
    case CXType_Invalid:
    case CXType_Dependent:
    case CXType_Overload:
    case CXType_Auto:
    case CXType_Unexposed:
    case CXType_FunctionProto:
    case CXType_FunctionNoProto:
      return "";
    default:
      return stringFrom(clang_getTypeSpelling(type));
  }
}

bool hasConstType(CXCursor cursor) {
  return clang_isConstQualifiedType(valueTypeOf(cursor)) != 0;
}

std::string valueOf(CXCursor cursor) {
  CXEvalResult result = clang_Cursor_Evaluate(cursor);
  std::string digits = result == nullptr ? "" : std::to_string(clang_EvalResult_getAsUnsigned(result));
  clang_EvalResult_dispose(result);
  return digits;
}

}  // namespace sharklab::clang_parser
