#include "runner/edit/sites.hpp"

#include <algorithm>
#include <array>

namespace sharklab::runner {
namespace {

bool holdsPart(const Node& node, bool (*is_wanted)(const Node&)) {
  bool holds = false;
  node.forEach([&](const Node& part) { holds = holds || (&part != &node && is_wanted(part)); });
  return holds;
}

/// Java's `for` takes no choice between two steps, only between two values in them.
bool isInLoopHeader(const Node& node) {
  return node.role == Node::Role::kStart || node.role == Node::Role::kStep;
}

bool isFirstValue(const Node& node, const Tree& tree) {
  const Node* owner = node.parent;
  while (owner->kind == Node::Kind::kList) {
    owner = owner->parent;
  }
  if (owner->kind != Node::Kind::kVariable || node.kind == Node::Kind::kList ||
      (node.parent == owner && node.role != Node::Role::kValue)) {
    return false;
  }
  if (tree.source().syntax() != Syntax::kC) {
    return tree.source().syntax() == Syntax::kJava;
  }
  // A constant may be the size of an array, and a choice between objects may not be of their type.
  const bool is_scalar =
      node.type == "int" || node.type == "long" || node.type == "real" || node.type == "bool";
  return is_scalar && (!owner->is_constant || owner != node.parent);
}

bool isSite(const Node& node, const Tree& tree) {
  if (node.parent == nullptr || node.is_constant || holdsPart(node, [](const Node& part) {
        return part.isStatement() && part.kind != Node::Kind::kFunction;
      })) {
    return false;
  }
  if (node.isStatement()) {
    const bool is_docstring =
        node.kind == Node::Kind::kAction && node.children[0].kind == Node::Kind::kLiteral;
    return !is_docstring && (node.kind == Node::Kind::kAction || node.kind == Node::Kind::kJump) &&
           !isInLoopHeader(node);
  }
  const Node& parent = *node.parent;
  if (node.role == Node::Role::kTest && parent.isStatement()) {
    // Java's compiler goes by `while (true)`, and by what a test assigns.
    return node.kind != Node::Kind::kLiteral && node.kind != Node::Kind::kVariable &&
           !holdsPart(node, [](const Node& part) { return part.kind == Node::Kind::kAssign; });
  }
  if (node.role == Node::Role::kValue && parent.kind == Node::Kind::kLoop) {
    return tree.source().syntax() == Syntax::kPython;
  }
  if (node.role == Node::Role::kValue && parent.kind == Node::Kind::kAssign) {
    return isInLoopHeader(parent) || isInLoopHeader(*parent.parent);
  }
  return isFirstValue(node, tree);
}

/// An edit could turn it on another file or command.
bool reachesOutside(const Node& node) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"system", "popen", "exec", "kill", "open", "fopen", "freopen", "rmtree", "unlink", "rename", "Path",
       "Paths", "ProcessBuilder", "os", "shutil", "subprocess", "Popen"});
  const bool is_of_library =
      node.kind == Node::Kind::kCall || (node.kind == Node::Kind::kName && node.variable == 0);
  return is_of_library && (std::ranges::count(kNames, node.word) > 0 || node.word.starts_with("File"));
}

void addSites(const Node& node, const Tree& tree, std::vector<const Node*>& sites) {
  if (isSite(node, tree)) {
    if (!reachesOutside(node) && !holdsPart(node, reachesOutside)) {
      sites.push_back(&node);
    }
    return;
  }
  for (const Node& child : node.children) {
    addSites(child, tree, sites);
  }
}

}  // namespace

std::vector<const Node*> sitesOf(const Tree& tree) {
  std::vector<const Node*> sites;
  addSites(tree.root(), tree, sites);
  return sites;
}

}  // namespace sharklab::runner
