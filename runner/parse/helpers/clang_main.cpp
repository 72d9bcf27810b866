// A program of its own, so that sharklab starts without loading LLVM.
//
//   PARSER nodes SOURCE OUTPUT CODE OPTION...   Writes the nodes of a source, in the form that tree.cpp
//   gives.
//                                               CODE is the source with its comments blanked.
//   PARSER precompile HEADER OUTPUT OPTION...   Writes what the option -include-pch reads.
#include <algorithm>
#include <fstream>
#include <iostream>
#include <span>
#include <sstream>
#include <stdexcept>

#include "clang_converter.hpp"

namespace sharklab::clang_parser {
namespace {

using Arguments = std::span<char*>;

void writeNode(Node& node, int depth, std::ostream& out) {
  out << depth << '\t' << node.kind << '\t' << node.role << '\t' << node.span.begin << '\t' << node.span.end
      << '\t' << node.variable << '\t' << node.is_constant << '\t' << node.word << '\t' << node.type << '\n';
  std::ranges::stable_sort(node.children, {}, [](const Node& child) { return child.span.begin; });
  std::size_t reached = node.span.begin;
  for (Node& child : node.children) {
    // Clang places some implicit parts on the text of others.
    if (!child.span.isEmpty() && child.span.begin >= reached && child.span.end <= node.span.end) {
      writeNode(child, depth + 1, out);
      reached = child.span.end;
    }
  }
}

/// After any other error, Clang goes on well enough. Without a header it would misread the program.
std::string missingHeaderIn(CXTranslationUnit unit) {
  for (unsigned index = 0; index < clang_getNumDiagnostics(unit); ++index) {
    CXDiagnostic diagnostic = clang_getDiagnostic(unit, index);
    std::string message = stringFrom(clang_getDiagnosticSpelling(diagnostic));
    clang_disposeDiagnostic(diagnostic);
    // Untranslated: Clang prints this.
    if (message.ends_with("file not found")) {
      return message;
    }
  }
  return "";
}

/// Throws std::runtime_error.
CXTranslationUnit parseUnit(const char* file, Arguments options, unsigned manner) {
  // Only the detailed record says where macros are used.
  manner |= CXTranslationUnit_DetailedPreprocessingRecord | CXTranslationUnit_KeepGoing;
  CXTranslationUnit unit = clang_parseTranslationUnit(clang_createIndex(1, 0), file, options.data(),
                                                      static_cast<int>(options.size()), nullptr, 0, manner);
  const std::string failure = unit == nullptr ? "libclang failed" : missingHeaderIn(unit);
  if (!failure.empty()) {
    throw std::runtime_error(failure);
  }
  return unit;
}

bool writeNodes(const char* source, const char* output, const char* code_file, Arguments options) {
  CXTranslationUnit unit = parseUnit(source, options, CXTranslationUnit_None);
  std::ostringstream code;
  code << std::ifstream(code_file).rdbuf();
  const UserText text(unit, clang_getFile(unit, source), code.str());
  Node root =
      Converter(text, std::string_view(source).ends_with(".c")).file(clang_getTranslationUnitCursor(unit));
  std::ofstream nodes(output);
  writeNode(root, 0, nodes);
  return nodes.flush().good();
}

bool precompile(const char* header, const char* output, Arguments options) {
  CXTranslationUnit unit = parseUnit(header, options,
                                     CXTranslationUnit_ForSerialization | CXTranslationUnit_Incomplete |
                                         CXTranslationUnit_SkipFunctionBodies);
  return clang_saveTranslationUnit(unit, output, CXSaveTranslationUnit_None) == CXSaveError_None;
}

bool obey(Arguments words) {
  const std::string_view command = words.size() > 3 ? words[0] : "";
  return (command == "nodes" && writeNodes(words[1], words[2], words[3], words.subspan(4))) ||
         (command == "precompile" && precompile(words[1], words[2], words.subspan(3)));
}

}  // namespace
}  // namespace sharklab::clang_parser

int main(int count, char** arguments) {
  try {
    return sharklab::clang_parser::obey({arguments + 1, arguments + count}) ? 0 : 1;
  } catch (const std::runtime_error& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
