#include "format/parse/syntax.hpp"

#include <tao/pegtl/contrib/parse_tree.hpp>

#include <optional>

#include "format/parse/grammar.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::format {
namespace {

namespace pegtl = tao::pegtl;

// These bound the depth of every recursion over a format.
constexpr std::size_t kLongestLine = 1000;
constexpr int kDeepestExpression = 200;
constexpr std::size_t kDeepestBlock = 8;

template <class Rule>
concept Kept = requires { Rule::kKind; };

template <class Rule>
using KeptRules = std::bool_constant<Kept<Rule>>;

struct Parsed : pegtl::parse_tree::basic_node<Parsed> {
  SyntaxTree kind = SyntaxTree::kFields;

  template <class Rule, class Input>
  void start(const Input& input) {
    m_begin = input.iterator();
    kind = Rule::kKind;
  }
};

/// Stops a line whose rules nest so deep that they could use up the stack.
struct LineInput : pegtl::memory_input<> {
  using memory_input::memory_input;
  mutable int depth = 0;
};

template <class Rule>
struct DepthLimit : pegtl::normal<Rule> {
  template <class... States>
  static void start(const LineInput& input, States&&... /*states*/) {
    if (Kept<Rule> && ++input.depth > kDeepestExpression) {
      throw grammar::ParseStop{input.byte(),
                               phrase("This is nested too deeply. Use fewer parentheses and signs.")};
    }
  }
  template <class... States>
  static void success(const LineInput& input, States&&... /*states*/) {
    input.depth -= Kept<Rule> ? 1 : 0;
  }
  template <class... States>
  static void failure(const LineInput& input, States&&... /*states*/) {
    success(input);
  }
};

Node nodeOf(const Parsed& parsed, int line) {
  const bool only_wraps = parsed.kind == SyntaxTree::kChain || parsed.kind == SyntaxTree::kRange ||
                          parsed.kind == SyntaxTree::kChoice;
  if (only_wraps && parsed.children.size() == 1) {
    return nodeOf(*parsed.children.front(), line);
  }
  Node node{
      parsed.kind, std::string(trimmed(parsed.string_view())), {line, static_cast<int>(parsed.m_begin.byte)}};
  for (const auto& child : parsed.children) {
    (child->kind == SyntaxTree::kFields ? node.body : node.children).push_back(nodeOf(*child, line));
  }
  return node;
}

std::string complaintAbout(std::string_view rest, std::string_view remedy) {
  if (rest.starts_with("“") || rest.starts_with("”") || rest.starts_with("‘") || rest.starts_with('\'')) {
    remedy = phrase("Text goes in straight double quotes, as in \"L\".");
  } else if (rest.starts_with('~') || rest.starts_with("…")) {
    remedy = phrase("A range is written with two dots, as in 1..100.");
  } else if (rest.starts_with(',')) {
    remedy = phrase("Leave out the comma: spaces separate fields, and a long number may be written 100_000.");
  }
  const std::string_view word = takeWord(rest);
  return word.empty() ? tr("the line ends too soon. {}", translated(remedy))
                      : tr("`{}` does not fit here. {}", printable(word, 20), translated(remedy));
}

/// Nothing for a blank line or a comment.
std::optional<Node> parseLine(const FormatSource& source, int line) {
  const std::string_view text = source.lines[line - 1];
  if (text.size() > kLongestLine) {
    source.fail({line},
                tr("the line is longer than {} bytes. Is this an input, and not its format?", kLongestLine));
  }
  try {
    LineInput input(text, "");
    const auto tree =
        pegtl::parse_tree::parse<grammar::Line, Parsed, KeptRules, pegtl::nothing, DepthLimit>(input);
    return tree->children.empty() ? std::nullopt : std::optional(nodeOf(*tree->children.front(), line));
  } catch (const grammar::ParseStop& stop) {
    source.fail({line, static_cast<int>(stop.offset)}, complaintAbout(text.substr(stop.offset), stop.remedy));
  }
}

int indentOf(const FormatSource& source, const Node& node) {
  constexpr int kTab = 4;
  int width = 0;
  for (const char blank : source.lines[node.at.line - 1].substr(0, node.at.offset)) {
    width += blank == '\t' ? kTab - width % kTab : 1;
  }
  return width;
}

bool awaitsBody(const Node& node) {
  return (node.kind == SyntaxTree::kRepeat || node.kind == SyntaxTree::kOneOf) && node.body.empty();
}

[[noreturn]] void failForLackOfBody(const FormatSource& source, const Node& node) {
  source.fail(node.at, tr("this block is empty. Indent the lines that belong to it."));
}

}  // namespace

std::vector<Node> parseLines(const FormatSource& source) {
  struct Level {
    int indent;
    std::vector<Node>* lines;
  };
  std::vector<Node> outermost;
  std::vector<Level> levels;
  for (int line = 1; line <= std::ssize(source.lines); ++line) {
    std::optional<Node> node = parseLine(source, line);
    if (!node) {
      continue;
    }
    const int indent = indentOf(source, *node);
    if (levels.empty()) {
      levels.push_back({indent, &outermost});
    } else if (Node& previous = levels.back().lines->back(); awaitsBody(previous)) {
      if (indent <= levels.back().indent) {
        failForLackOfBody(source, previous);
      }
      levels.push_back({indent, &previous.body});
    }
    while (levels.size() > 1 && indent < levels.back().indent) {
      levels.pop_back();
    }
    if (indent != levels.back().indent) {
      source.fail(node->at, tr("this line is not indented like those above it. Only a line that ends in a "
                               "colon opens a block."));
    }
    if (levels.size() + node->body.size() > kDeepestBlock + 1) {
      source.fail(node->at, tr("blocks may nest only {} deep. Join some of them.", kDeepestBlock));
    }
    levels.back().lines->push_back(std::move(*node));
  }
  if (!levels.empty() && awaitsBody(levels.back().lines->back())) {
    failForLackOfBody(source, levels.back().lines->back());
  }
  return outermost;
}

}  // namespace sharklab::format
