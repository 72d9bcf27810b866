// Each parser in helpers/ writes one line for each node, a parent before its children, with tabs between:
//
//   DEPTH  KIND  ROLE  BEGIN  END  VARIABLE  IS_CONSTANT  WORD  TYPE
//
// The root's depth is 0. Kinds and roles are named as below, BEGIN and END count bytes, and IS_CONSTANT is 0
// or 1. Children may come in any order, but lie within their parent and do not overlap. All that is below a
// constant node other than a variable is constant too, whatever its own line says.
#include "runner/parse/tree.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <set>
#include <utility>

#include "support/error.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"

namespace sharklab::runner {
namespace {

// In the order of Node::Kind and Node::Role.
constexpr auto kNodeKinds = std::to_array<std::string_view>(
    {"block",    "function", "if",     "loop",    "jump",  "action",    "declarations", "statement",
     "variable", "name",     "number", "literal", "group", "unary",     "binary",       "assign",
     "choice",   "index",    "field",  "call",    "list",  "expression"});
constexpr auto kNodeRoles = std::to_array<std::string_view>(
    {"part", "parameter", "test", "body", "else", "start", "step", "target", "value", "callee", "argument"});
static_assert(kNodeKinds.size() == static_cast<std::size_t>(Node::Kind::kOtherExpression) + 1);
static_assert(kNodeRoles.size() == static_cast<std::size_t>(Node::Role::kArgument) + 1);

void requireSoundTree(bool is_sound) {
  if (!is_sound) {
    throw Error(tr("the parser gave a damaged tree"));
  }
}

class NodeLine {
 public:
  explicit NodeLine(std::string_view line) : rest_(line) {}

  std::string_view text() {
    const std::string_view field = rest_.substr(0, rest_.find('\t'));
    rest_.remove_prefix(std::min(field.size() + 1, rest_.size()));
    return field;
  }

  std::size_t number() {
    const std::string_view field = text();
    std::size_t value = 0;
    const auto [end, error] = std::from_chars(field.begin(), field.end(), value);
    requireSoundTree(error == std::errc() && end == field.end());
    return value;
  }

  template <class Enum>
  Enum oneOf(const auto& names) {
    const auto found = std::ranges::find(names, text());
    requireSoundTree(found != names.end());
    return static_cast<Enum>(found - names.begin());
  }

 private:
  std::string_view rest_;
};

Node readNode(NodeLine& line) {
  Node node;
  node.kind = line.oneOf<Node::Kind>(kNodeKinds);
  node.role = line.oneOf<Node::Role>(kNodeRoles);
  node.span.begin = line.number();
  node.span.end = line.number();
  node.variable = static_cast<int>(line.number());
  node.is_constant = line.number() != 0;
  node.word = line.text();
  node.type = line.text();
  return node;
}

std::size_t leastChildrenOf(Node::Kind kind) {
  using enum Node::Kind;
  if (kind == kBinary || kind == kIndex) {
    return 2;
  }
  return kind == kAction || kind == kAssign || kind == kUnary || kind == kGroup ? 1 : 0;
}

/// Orders and checks the children, and fills in what follows from a node's place.
void settleNode(Node& node, const std::vector<std::size_t>& line_starts) {
  const auto line_of = [&](std::size_t offset) {
    return static_cast<int>(std::ranges::upper_bound(line_starts, offset) - line_starts.begin());
  };
  node.line = line_of(node.span.begin);
  node.last_line = node.span.end > node.span.begin ? line_of(node.span.end - 1) : node.line;
  std::ranges::stable_sort(node.children, {},
                           [](const Node& child) { return std::pair(child.span.begin, child.span.end); });
  std::size_t reached = node.span.begin;
  for (Node& child : node.children) {
    requireSoundTree(child.span.begin >= reached);
    reached = child.span.end;
    child.parent = &node;
    child.is_constant = child.is_constant || (node.is_constant && node.kind != Node::Kind::kVariable);
    settleNode(child, line_starts);
  }
  requireSoundTree(reached <= node.span.end && node.children.size() >= leastChildrenOf(node.kind));
}

/// The words that stand anywhere but in a declaration or an expression that may wait until the program runs:
/// as an array's bound, in a type or in a macro's definition, say.
std::set<std::string_view> wordsThatCompilerMayNeed(const Node& root, const Source& source) {
  std::set<std::size_t> plain_ends;
  root.forEach([&](const Node& node) {
    if (node.kind == Node::Kind::kVariable) {
      plain_ends.insert(node.span.begin + node.word.size());
    } else if (!node.is_constant && (node.kind == Node::Kind::kName || node.kind == Node::Kind::kField)) {
      plain_ends.insert(node.span.end);
    }
  });
  std::set<std::string_view> words;
  for (const ByteRange token : source.tokens()) {
    if (!plain_ends.contains(token.end)) {
      words.insert(source.text(token));
    }
  }
  return words;
}

/// After `const int N = 5; int a[N];` the 5 must stay a constant. Returns whether it marked anything new.
bool markValuesOf(const std::set<std::string_view>& needed, Node& node, bool is_inside = false) {
  bool has_marked = is_inside && !std::exchange(node.is_constant, true);
  const bool is_needed = node.kind == Node::Kind::kVariable && node.is_constant && needed.contains(node.word);
  for (Node& child : node.children) {
    has_marked = markValuesOf(needed, child, is_inside || is_needed) || has_marked;
  }
  return has_marked;
}

}  // namespace

const Node* Node::child(Role wanted) const {
  const auto found = std::ranges::find(children, wanted, &Node::role);
  return found == children.end() ? nullptr : &*found;
}

const Node* Node::enclosing(Kind wanted) const {
  const Node* above = parent;
  while (above != nullptr && above->kind != wanted) {
    above = above->parent;
  }
  return above;
}

Tree::Tree(Source source, std::string_view nodes) : source_(std::move(source)) {
  std::vector<Node*> path;  // From the root to the latest node.
  for (const std::string_view text : splitLines(nodes)) {
    NodeLine line(text);
    const std::size_t depth = line.number();
    requireSoundTree(depth <= path.size() && (depth > 0 || path.empty()));
    path.resize(depth);
    Node& node = path.empty() ? root_ : path.back()->children.emplace_back();
    node = readNode(line);
    path.push_back(&node);
  }
  const std::string& text = source_.text();
  requireSoundTree(!path.empty() && root_.span.end <= text.size());
  std::vector<std::size_t> line_starts{0};
  for (auto at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 1)) {
    line_starts.push_back(at + 1);
  }
  settleNode(root_, line_starts);
  while (markValuesOf(wordsThatCompilerMayNeed(root_, source_), root_)) {
    // Those values may name further constants.
  }
}

}  // namespace sharklab::runner
