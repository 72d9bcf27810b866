// A source file as the parser of its language sees it, in terms that Python, Java, C and C++ share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "runner/adapt/source.hpp"

namespace sharklab::runner {

struct Node {
  /// Each comment gives the node's `word`, if it has one, and then the roles of its children.
  enum class Kind {
    // Statements. That of C or Java includes its semicolon.
    kBlock,     ///< The file, a class (its name), or statements in braces. Python's bodies are blocks too.
    kFunction,  ///< Its name, or none for a lambda, which lies in an expression. kParameter..., kBody.
    kIf,        ///< kTest, kBody, [kElse]. Python's `elif` is a kIf that is itself the kElse.
    kLoop,  ///< "for", "while" or "do". [kStart...], [kTest], [kStep...] or kTarget, kValue; kBody, [kElse].
    kJump,  ///< "break", "continue", "return" or "throw". [kValue].
    kAction,          ///< An expression or assignment as a statement: one kValue.
    kDeclarations,    ///< Of C or Java: kVariable nodes.
    kOtherStatement,  ///< Such as `switch`, `try`, `with` or `import` (that keyword), with all that it holds.

    kVariable,  ///< Its name. A declaration of one, a field, a parameter or a loop's target. [kValue].

    // Expressions. Casts that are not written leave no node.
    kName,     ///< The name.
    kNumber,   ///< A whole number without a sign. The word is its value in decimal.
    kLiteral,  ///< Any other. Its text says which.
    kGroup,    ///< Parentheses round one child. Python has none, and a range never includes outer ones.
    kUnary,    ///< The operator, with "!" for `not`. One child.
    kBinary,   ///< The operator as written. Two children: Python's `a < b < c` is `(a < b) < c`.
    kAssign,   ///< The operator, also "++" or "--". kTarget..., [kValue].
    kChoice,   ///< kTest, and the values kBody and kElse.
    kIndex,    ///< The container and the index, also through C++'s operator[].
    kField,    ///< The field's or method's name. The object.
    kCall,     ///< The last name of what is called, or the class made. [kCallee], kArgument....
    kList,     ///< Written out: a tuple, a list, a set, or values in braces.
    kOtherExpression,  ///< "cast", "slice", "comprehension", "macro" or none, with the expressions inside.
  };
  enum class Role {
    kPart,
    kParameter,
    kTest,
    kBody,
    kElse,
    kStart,
    kStep,
    kTarget,
    kValue,
    kCallee,
    kArgument,
  };

  Kind kind = Kind::kBlock;
  Role role = Role::kPart;
  ByteRange span;
  int line = 0;
  int last_line = 0;
  std::string word;
  /// Of an expression or variable: "int" for up to 32 bits, "long", "real", "bool" or "char"; the parser's
  /// own spelling of any other; empty if it is not known, as always in Python.
  std::string type;
  /// The same number above 0 on a kVariable, and on each kName or kField that means it. 0 for the name of a
  /// function, a class, or anything from a library. Python has kVariable nodes only for parameters.
  int variable = 0;
  /// A kVariable that cannot be assigned, or an expression that the compiler must be able to evaluate.
  bool is_constant = false;
  const Node* parent = nullptr;
  std::vector<Node> children;  ///< In the order of the text.

  [[nodiscard]] bool isStatement() const { return kind < Kind::kVariable; }
  /// The first with that role, or null.
  [[nodiscard]] const Node* child(Role wanted) const;
  /// The nearest of that kind above it, or null.
  [[nodiscard]] const Node* enclosing(Kind wanted) const;

  /// Calls `visit` on it and on all below it, in the order of the text.
  template <class Visit>
  void forEach(const Visit& visit) const {  // NOLINT(misc-no-recursion)
    visit(*this);
    for (const Node& below : children) {
      below.forEach(visit);
    }
  }
};

/// Nodes point to their parents, so it stays where it is made.
class Tree {
 public:
  /// `nodes` is what a parser in helpers/ printed for `source`. Throws Error if it is damaged.
  Tree(Source source, std::string_view nodes);
  Tree(const Tree&) = delete;
  Tree& operator=(const Tree&) = delete;

  [[nodiscard]] const Node& root() const { return root_; }
  [[nodiscard]] const Source& source() const { return source_; }
  [[nodiscard]] std::string_view text(const Node& node) const { return source_.text(node.span); }

 private:
  Source source_;
  Node root_;
};

}  // namespace sharklab::runner
