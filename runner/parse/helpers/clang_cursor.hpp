// Questions about one of libclang's cursors.
#pragma once

#include <clang-c/Index.h>

#include <string>
#include <vector>

namespace sharklab::clang_parser {

using Cursors = std::vector<CXCursor>;

std::string stringFrom(CXString text);
std::string spellingOf(CXCursor cursor);
bool isExpression(CXCursor cursor);
/// A variable, a field, a parameter, or a structured binding or one of its names.
bool isVariable(CXCursor cursor);

Cursors childrenOf(CXCursor cursor);
/// The children, without the names of types and the like.
Cursors expressionsIn(CXCursor cursor);
/// Of a call. The operands of an overloaded operator are its arguments.
Cursors argumentsOf(CXCursor cursor);

/// As Node::type.
std::string typeNameOf(CXCursor cursor);
bool hasConstType(CXCursor cursor);
/// Of an integer literal.
std::string valueOf(CXCursor cursor);

}  // namespace sharklab::clang_parser
