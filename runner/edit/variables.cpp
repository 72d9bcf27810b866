#include "runner/edit/variables.hpp"

#include <algorithm>
#include <cstdlib>

namespace sharklab::runner {
namespace {

bool encloses(const Node& outer, const Node& inner) {
  return outer.span.begin <= inner.span.begin && inner.span.end <= outer.span.end;
}

bool isAnyOf(const Node& node, Node::Kind kind, std::initializer_list<std::string_view> words) {
  return node.kind == kind && std::ranges::count(words, node.word) > 0;
}

bool looksLikeNumber(const Node& node) {
  if (isAnyOf(node, Node::Kind::kBinary, {"+", "*"})) {
    const auto is_list = [](const Node& operand) { return operand.kind == Node::Kind::kList; };
    return std::ranges::none_of(node.children, is_list) &&
           std::ranges::any_of(node.children, looksLikeNumber);
  }
  return node.kind == Node::Kind::kNumber || isAnyOf(node, Node::Kind::kUnary, {"-"}) ||
         isAnyOf(node, Node::Kind::kBinary, {"-", "/", "//", "%", "**", "<<", ">>"}) ||
         isAnyOf(node, Node::Kind::kCall,
                 {"len", "int", "abs", "sum", "min", "max", "ord", "count", "index"});
}

bool isUsedAsNumber(const Node& node) {
  const Node& parent = *node.parent;
  if (parent.kind == Node::Kind::kIndex) {
    return &node != &parent.children.front() && node.kind != Node::Kind::kOtherExpression &&
           node.kind != Node::Kind::kList && node.kind != Node::Kind::kLiteral;
  }
  if (parent.kind == Node::Kind::kAssign || isAnyOf(parent, Node::Kind::kBinary, {"==", "!="})) {
    return std::ranges::any_of(parent.children, looksLikeNumber);
  }
  if (parent.kind == Node::Kind::kLoop) {
    return node.role == Node::Role::kTarget && parent.child(Node::Role::kValue)->word == "range";
  }
  return (parent.kind == Node::Kind::kBinary && looksLikeNumber(parent)) ||
         isAnyOf(parent, Node::Kind::kBinary, {"<", "<=", ">", ">="}) ||
         isAnyOf(parent, Node::Kind::kOtherExpression, {"slice"}) ||
         (node.role == Node::Role::kArgument && isAnyOf(parent, Node::Kind::kCall, {"range", "abs"}));
}

bool isUsedAsContainer(const Node& node) {
  const Node& parent = *node.parent;
  return (parent.kind == Node::Kind::kIndex && &node == &parent.children.front()) ||
         parent.kind == Node::Kind::kField || isAnyOf(parent, Node::Kind::kCall, {"len"}) ||
         (parent.kind == Node::Kind::kLoop && node.role == Node::Role::kValue);
}

/// Of a variable that is declared in C or Java.
const Node& scopeOf(const Node& declaration) {
  return declaration.parent->kind == Node::Kind::kDeclarations ? *declaration.parent->parent
                                                               : *declaration.parent;
}

}  // namespace

bool isLargeNumber(const Node& expression) {
  constexpr std::size_t kDigitsOfLarge = 3;
  const auto is_number = [](const Node& part) { return part.kind == Node::Kind::kNumber; };
  if (isAnyOf(expression, Node::Kind::kBinary, {"**", "<<"})) {
    return std::ranges::all_of(expression.children, is_number);
  }
  return is_number(expression) && expression.word.size() >= kDigitsOfLarge;
}

ProgramVariables::ProgramVariables(const Tree& tree) : is_typed_(tree.source().syntax() != Syntax::kPython) {
  tree.root().forEach([&](const Node& node) {
    if (node.kind == Node::Kind::kVariable) {
      declarations_[node.variable] = &node;
    }
    if (isLargeNumber(node) || (node.kind == Node::Kind::kLiteral && node.type == "real")) {
      markLarge(node);
    }
    if (node.variable == 0 || node.kind == Node::Kind::kField || node.word.empty()) {
      return;
    }
    uses_.push_back(&node);
    if (!is_typed_ && isUsedAsContainer(node)) {
      guessed_types_[node.variable] = "container";
    } else if (!is_typed_ && isUsedAsNumber(node)) {
      guessed_types_.try_emplace(node.variable, "long");
    }
  });
}

void ProgramVariables::markLarge(const Node& number) {
  const Node* owner = number.parent;
  while (owner->kind == Node::Kind::kGroup || owner->kind == Node::Kind::kUnary || owner->word == "cast" ||
         isAnyOf(*owner, Node::Kind::kBinary, {"+", "-", "*"})) {
    owner = owner->parent;
  }
  large_.insert(isAnyOf(*owner, Node::Kind::kAssign, {"="}) ? owner->children[0].variable : owner->variable);
  large_.erase(0);
}

std::string ProgramVariables::typeOf(const Node& expression) const {
  if (is_typed_) {
    return expression.type;
  }
  if (const auto guessed = guessed_types_.find(expression.variable); guessed != guessed_types_.end()) {
    return guessed->second;
  }
  return looksLikeNumber(expression) || isUsedAsNumber(expression) ? "long" : "";
}

bool ProgramVariables::isWholeNumber(const Node& expression) const {
  const std::string type = typeOf(expression);
  return type == "int" || type == "long";
}

bool ProgramVariables::startsWithValue(const Node& name) const {
  const auto found = declarations_.find(name.variable);
  if (found == declarations_.end()) {
    return true;
  }
  const Node& declaration = *found->second;
  const bool is_local = declaration.parent->kind == Node::Kind::kDeclarations &&
                        declaration.enclosing(Node::Kind::kFunction) != nullptr;
  return declaration.child(Node::Role::kValue) != nullptr || (!is_local && !declaration.is_constant);
}

bool ProgramVariables::isVisible(const Node& use, const Node& at, const Node& site) const {
  const Node* function = at.enclosing(Node::Kind::kFunction);
  if (use.enclosing(Node::Kind::kFunction) != function) {
    return false;
  }
  if (!is_typed_) {
    return use.span.begin < site.span.end;
  }
  const auto found = declarations_.find(use.variable);
  if (found == declarations_.end() || function == nullptr) {
    return false;
  }
  const Node& declaration = *found->second;
  const auto hides_it = [&](const auto& entry) {
    const Node& other = *entry.second;
    return other.word == use.word && other.span.begin > declaration.span.begin &&
           encloses(scopeOf(other), at);
  };
  const bool is_read_here = encloses(site, use) && use.role != Node::Role::kTarget;
  return encloses(scopeOf(declaration), at) && std::ranges::none_of(declarations_, hides_it) &&
         (is_read_here || startsWithValue(use)) &&
         (declaration.span.end <= site.span.begin ||
          declaration.enclosing(Node::Kind::kFunction) != function || is_read_here);
}

std::vector<std::string> ProgramVariables::fieldsBeside(const Node& field) const {
  std::vector<std::string> names;
  const auto found = declarations_.find(field.variable);
  for (const auto& [variable, other] : declarations_) {
    if (found != declarations_.end() && variable != field.variable && other->type == field.type &&
        &scopeOf(*other) == &scopeOf(*found->second)) {
      names.push_back(other->word);
    }
  }
  return names;
}

std::vector<const Node*> ProgramVariables::fitting(const Node& expression, const Node& site) const {
  const std::string type = typeOf(expression);
  std::vector<const Node*> near;
  for (const Node* use : uses_) {
    const std::string other = typeOf(*use);
    const bool fits =
        is_typed_ ? other == type && !type.empty() : other == type || other.empty() || type.empty();
    // As a size or an exponent, a modulus or an infinity would only use up the time.
    if (fits && use->word != expression.word &&
        large_.contains(use->variable) == large_.contains(expression.variable) &&
        isVisible(*use, expression, site)) {
      near.push_back(use);
    }
  }
  std::ranges::stable_sort(near, {}, [&](const Node* use) { return std::abs(use->line - expression.line); });
  std::set<std::string_view> seen;
  std::erase_if(near, [&](const Node* use) { return !seen.insert(use->word).second; });
  return near;
}

}  // namespace sharklab::runner
