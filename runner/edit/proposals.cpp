#include "runner/edit/proposals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <climits>
#include <optional>
#include <span>

#include "runner/edit/sites.hpp"
#include "runner/edit/variables.hpp"
#include "support/text.hpp"

namespace sharklab::runner {
namespace {

using Slip = Edit::Kind;

constexpr std::size_t kMostOtherNames = 8;
constexpr std::size_t kMostNamesForNumber = 3;

struct Exchange {
  std::string_view from;
  std::string_view to;  ///< Several, between blanks.
  Slip slip = Slip::kOperator;
};

/// These suit operands of any type.
constexpr auto kLogicExchanges = std::to_array<Exchange>({
    {"<", "<=", Slip::kBound},
    {"<=", "<", Slip::kBound},
    {">", ">=", Slip::kBound},
    {">=", ">", Slip::kBound},
    {"<", ">"},
    {"<=", ">="},
    {">", "<"},
    {">=", "<="},
    {"==", "!="},
    {"!=", "=="},
    {"&&", "||"},
    {"||", "&&"},
    {"and", "or"},
    {"or", "and"},
});

constexpr auto kNumberExchanges = std::to_array<Exchange>({
    {"<", "== !="}, {"<=", "=="}, {">", "== !="}, {">=", "=="}, {"==", "<= >="}, {"!=", "< >"},
    {"+", "- *"},   {"-", "+"},   {"*", "+"},     {"/", "% *"}, {"//", "% *"},   {"&", "| %"},
    {"|", "& ^"},   {"^", "|"},   {"<<", ">>"},   {">>", "<<"}, {"=", "+="},     {"+=", "= -="},
    {"-=", "+="},   {"*=", "+="}, {"++", "--"},   {"--", "++"}, {"|=", "= ^="},  {"^=", "|="},
});

/// A `* 1` would only be an odd way to drop the term.
constexpr auto kSignExchanges = std::to_array<Exchange>({{"+", "-"}, {"-", "+"}});

constexpr auto kPythonExchanges =
    std::to_array<Exchange>({{"/", "//"}, {"%", "//"}, {"**", "*"}, {"and", "&"}, {"/=", "//="}});

/// Of what is called, and of literals.
constexpr auto kWordExchanges = std::to_array<Exchange>({
    {"min", "max"},
    {"max", "min"},
    {"any", "all"},
    {"all", "any"},
    {"ceil", "floor"},
    {"floor", "ceil"},
    {"popleft", "pop"},
    {"bisect_left", "bisect_right"},
    {"bisect_right", "bisect_left"},
    {"lower_bound", "upper_bound"},
    {"upper_bound", "lower_bound"},
    {"true", "false"},
    {"false", "true"},
    {"True", "False"},
    {"False", "True"},
});

std::optional<long long> valueOf(const Node& node) {
  long long value = 0;
  const bool is_number =
      node.kind == Node::Kind::kNumber &&
      std::from_chars(node.word.data(), node.word.data() + node.word.size(), value).ec == std::errc();
  return is_number ? std::optional(value) : std::nullopt;
}

/// Whether it is assigned, or is some other thing than a value.
bool isPlace(const Node& node) {
  const Node& parent = *node.parent;
  if (parent.kind == Node::Kind::kList || parent.kind == Node::Kind::kGroup) {
    return isPlace(parent);
  }
  const bool is_filled = (parent.kind == Node::Kind::kUnary && parent.word == "&") ||
                         (parent.word == ">>" && contains(parent.type, "stream"));
  return node.role == Node::Role::kTarget || node.role == Node::Role::kCallee || is_filled;
}

bool isTerm(const Node& node) {
  return node.parent->kind == Node::Kind::kBinary && (node.parent->word == "+" || node.parent->word == "-");
}

class Proposer {
 public:
  Proposer(const Tree& tree, const EditHints& hints) : tree_(tree), variables_(tree), hints_(hints) {}

  void proposeAt(const Node& site) {
    site_ = &site;
    texts_ = {std::string(tree_.text(site))};
    site.forEach([&](const Node& node) {
      if (!node.is_constant && node.span.begin < node.span.end) {
        proposeFor(node);
      }
    });
  }

  std::vector<Edit> edits;

 private:
  [[nodiscard]] bool isPython() const { return tree_.source().syntax() == Syntax::kPython; }

  /// Ready to be an operand.
  [[nodiscard]] std::string operand(const Node& node) const {
    const bool is_whole = node.kind != Node::Kind::kBinary && node.kind != Node::Kind::kChoice &&
                          node.kind != Node::Kind::kAssign && node.line == node.last_line;
    return is_whole ? std::string(tree_.text(node)) : fmt::format("({})", tree_.text(node));
  }

  void add(Slip slip, const Node& node, std::string replacement) {
    Edit edit{slip, site_, &node, std::move(replacement)};
    if (texts_.insert(edit.appliedTo(*site_, tree_)).second) {
      edits.push_back(std::move(edit));
    }
  }

  /// `replacement` has an operator at its top.
  void addOperation(Slip slip, const Node& node, const std::string& replacement) {
    const Node& parent = *node.parent;
    const bool binds_looser =
        parent.word.starts_with('<') || parent.word.starts_with('>') || parent.word.ends_with('=');
    const bool is_operand = (parent.kind == Node::Kind::kBinary && (!binds_looser || parent.word == "<<")) ||
                            parent.kind == Node::Kind::kUnary || parent.kind == Node::Kind::kField ||
                            parent.word == "cast";
    add(slip, node, is_operand ? fmt::format("({})", replacement) : replacement);
  }

  void proposeFor(const Node& node) {
    switch (node.kind) {
      case Node::Kind::kAction:
      case Node::Kind::kJump:
        changeStatement(node);
        return;
      case Node::Kind::kBinary:
        exchangeOperator(node);
        changeOperands(node);
        break;
      case Node::Kind::kAssign:
        exchangeOperator(node);
        return;
      case Node::Kind::kUnary:
        if (node.word == "!" || node.word == "-") {
          add(Slip::kOperator, node, operand(node.children[0]));
        }
        break;
      case Node::Kind::kNumber:
        changeNumber(node);
        break;
      case Node::Kind::kLiteral:
        changeLiteral(node);
        break;
      case Node::Kind::kCall:
        changeCall(node);
        break;
      default:
        // In Java, a cast can seldom be done without.
        if (node.word == "cast" && node.children.size() == 1 && tree_.source().syntax() == Syntax::kC) {
          add(Slip::kRemoval, node, operand(node.children[0]));
        }
    }
    if (node.role == Node::Role::kTest) {
      forceTest(node);
    }
    if (!node.isStatement() && node.kind != Node::Kind::kVariable) {
      enlarge(node);
      addToValue(node);
      changeName(node);
    }
  }

  /// Java counts a variable as set only if every version of the statement sets it.
  [[nodiscard]] bool givesFirstValue(const Node& assignment) const {
    return tree_.source().syntax() == Syntax::kJava && assignment.kind == Node::Kind::kAssign &&
           assignment.word == "=" && !variables_.startsWithValue(assignment.children[0]);
  }

  void changeStatement(const Node& statement) {
    const std::string_view end = isPython() ? "" : ";";
    const bool leaves_loop = statement.word == "break" || statement.word == "continue";
    const Node* loop = statement.enclosing(Node::Kind::kLoop);
    const Node* other = statement.enclosing(Node::Kind::kOtherStatement);
    const bool is_in_switch = other != nullptr && other->word == "switch" &&
                              (loop == nullptr || loop->span.begin < other->span.begin);
    if (leaves_loop && loop != nullptr && !is_in_switch) {
      add(Slip::kOperator, statement,
          fmt::format("{}{}", statement.word == "break" ? "continue" : "break", end));
    }
    if (leaves_loop || (statement.kind == Node::Kind::kAction && !givesFirstValue(statement.children[0]))) {
      add(Slip::kRemoval, statement, isPython() ? "pass" : ";");
    }
  }

  /// The operator lies between the operands, or for `++` before or after the only one.
  void exchangeOperator(const Node& node, std::span<const Exchange> exchanges) {
    const Node& first = node.children.front();
    const std::size_t from =
        node.children.size() == 1 && node.span.end == first.span.end ? node.span.begin : first.span.end;
    const std::size_t at = tree_.source().code().find(node.word, from);
    for (const Exchange& exchange : exchanges) {
      for (const std::string_view to :
           splitWords(exchange.from == node.word && at < node.span.end ? exchange.to : "")) {
        add(exchange.slip, node,
            std::string(tree_.text(node)).replace(at - node.span.begin, node.word.size(), to));
      }
    }
  }

  [[nodiscard]] bool isOfNumbers(const Node& operation) const {
    return std::ranges::all_of(operation.children, [&](const Node& operand) {
      return variables_.isWholeNumber(operand) || operand.type == "real" ||
             (isPython() && operand.kind != Node::Kind::kList && operand.kind != Node::Kind::kLiteral);
    });
  }

  void exchangeOperator(const Node& node) {
    exchangeOperator(node, kLogicExchanges);
    const bool is_simple =
        node.kind == Node::Kind::kBinary ||
        (node.children.size() <= 2 && !givesFirstValue(node) && node.parent->isStatement() &&
         (node.word != "=" || variables_.isWholeNumber(node.children[0])));
    const bool adds_one =
        isOfNumbers(node) && isTerm(node.children.back()) && valueOf(node.children.back()) == 1;
    if (adds_one) {
      exchangeOperator(node, kSignExchanges);
    } else if (isOfNumbers(node) && is_simple) {
      exchangeOperator(node, kNumberExchanges);
    }
    if (isPython()) {
      exchangeOperator(node, kPythonExchanges);
    }
  }

  void changeOperands(const Node& operation) {
    const Node& left = operation.children[0];
    const Node& right = operation.children[1];
    const bool is_comparison = operation.word.ends_with('=') || operation.word == "<" ||
                               operation.word == ">" || operation.word.ends_with("in") ||
                               operation.word.starts_with("is");
    if (is_comparison || contains(operation.type, "stream")) {
      return;
    }
    for (const Node* kept : {&left, &right}) {
      if (kept->type == operation.type || (kept->type == "int" && operation.type == "long")) {
        // Only an operand of another operator needs its parentheses.
        const bool is_bare = operation.parent->kind != Node::Kind::kBinary &&
                             operation.parent->kind != Node::Kind::kUnary &&
                             operation.parent->kind != Node::Kind::kField && kept->line == kept->last_line;
        add(valueOf(right) == 1 && kept == &left ? Slip::kBound : Slip::kRemoval, operation,
            is_bare ? std::string(tree_.text(*kept)) : operand(*kept));
      }
    }
    if (operation.word == "-" && isOfNumbers(operation)) {
      add(Slip::kOperator, operation, fmt::format("{} - {}", operand(right), operand(left)));
    }
  }

  [[nodiscard]] std::string numberLike(const Node& number, long long value) const {
    const std::string digits = fmt::format("{}{}", value, number.type == "long" ? "L" : "");
    return value < 0 && (isTerm(number) || number.parent->kind == Node::Kind::kUnary)
               ? fmt::format("({})", digits)
               : digits;
  }

  void changeNumber(const Node& number) {
    const std::optional<long long> value = valueOf(number);
    if (!value || *value >= INT_MAX) {
      return;
    }
    add(Slip::kBound, number, numberLike(number, *value + 1));
    // Dropping a `+ 1` says the same more plainly.
    if (*value != 1 || !isTerm(number)) {
      add(Slip::kBound, number, numberLike(number, *value - 1));
    }
    if (*value > 1) {
      add(Slip::kValue, number, numberLike(number, isLargeNumber(number) ? *value / 10 : 2 * *value));
      add(Slip::kValue, number, numberLike(number, isLargeNumber(number) ? 0 : *value / 2));
    }
  }

  /// A number that stands for infinity, or for the end of a range, is often too small.
  void enlarge(const Node& node) {
    const bool is_real = node.kind == Node::Kind::kLiteral &&
                         tree_.text(node).find('e') != std::string::npos &&
                         std::isdigit(tree_.text(node).front()) != 0;
    if (!isLargeNumber(node) && !is_real) {
      return;
    }
    for (const std::string_view factor : {"2", "10", "1000", "1000000000"}) {
      const bool is_widened = node.type == "int" && site_->parent->type == "long";
      addOperation(Slip::kValue, node,
                   fmt::format("{} * {}{}", operand(node), factor, is_widened ? "L" : ""));
    }
  }

  void exchangeWord(const Node& node, std::string_view word) {
    const std::string_view text = tree_.text(node);
    for (const Exchange& exchange : kWordExchanges) {
      if (exchange.from == word && text.ends_with(word)) {
        add(Slip::kOperator, node,
            fmt::format("{}{}", text.substr(0, text.size() - word.size()), exchange.to));
      }
    }
  }

  void changeLiteral(const Node& literal) {
    const std::string_view text = tree_.text(literal);
    exchangeWord(literal, text);
    if (!text.starts_with('"') && !(isPython() && text.starts_with('\''))) {
      return;
    }
    add(Slip::kValue, literal, "\"\"");
    add(Slip::kValue, literal, "\" \"");
    for (const std::string& word : hints_.words) {
      add(Slip::kValue, literal, fmt::format("\"{}\"", word));
    }
  }

  void changeCall(const Node& call) {
    if (const Node* callee = call.child(Node::Role::kCallee)) {
      exchangeWord(*callee, call.word);
    }
    std::vector<const Node*> arguments;
    for (const Node& child : call.children) {
      if (child.role == Node::Role::kArgument) {
        arguments.push_back(&child);
      }
    }
    const bool picks = call.word == "min" || call.word == "max" || call.word == "abs";
    for (std::size_t index = 0; index < arguments.size(); ++index) {
      const Node& argument = *arguments[index];
      if (picks && argument.type == call.type && !tree_.text(argument).starts_with('*')) {
        add(Slip::kRemoval, call, operand(argument));
      }
      if (const Node* next = index + 1 < arguments.size() ? arguments[index + 1] : nullptr;
          !picks && next != nullptr && argument.type == next->type && variables_.isWholeNumber(argument) &&
          variables_.isWholeNumber(*next)) {
        const Source& source = tree_.source();
        add(Slip::kOperator, call,
            fmt::format("{}{}{}{}{}", source.text({call.span.begin, argument.span.begin}), operand(*next),
                        source.text({argument.span.end, next->span.begin}), operand(argument),
                        source.text({next->span.end, call.span.end})));
      }
    }
  }

  void forceTest(const Node& test) {
    const bool is_c = tree_.source().syntax() == Syntax::kC;
    add(Slip::kBranch, test, isPython() ? "False" : (is_c ? "0" : "false"));
    if (test.parent->kind != Node::Kind::kLoop) {
      add(Slip::kBranch, test, isPython() ? "True" : (is_c ? "1" : "true"));
      add(Slip::kBranch, test, fmt::format("{}{}", isPython() ? "not " : "!", operand(test)));
    }
  }

  void addToValue(const Node& node) {
    const Node& parent = *node.parent;
    // A sum gets its own `+ 1`, which leaves nothing for its terms to try.
    const bool is_term =
        parent.kind == Node::Kind::kGroup || (isTerm(node) && variables_.isWholeNumber(parent));
    if (!variables_.isWholeNumber(node) || isPlace(node) || is_term || node.kind == Node::Kind::kNumber ||
        parent.kind == Node::Kind::kAction || node.role == Node::Role::kTest ||
        (node.kind == Node::Kind::kOtherExpression && node.word != "cast")) {
      return;
    }
    const bool is_sum = node.kind == Node::Kind::kBinary && node.word.find_first_of("+-*/%") == 0;
    const std::string value = is_sum ? std::string(tree_.text(node)) : operand(node);
    addOperation(Slip::kAddition, node, value + " + 1");
    addOperation(Slip::kAddition, node, value + " - 1");
    if (node.role != Node::Role::kValue && node.role != Node::Role::kArgument) {
      return;
    }
    if (hints_.modulus) {
      addOperation(Slip::kAddition, node, fmt::format("{} % {}", operand(node), *hints_.modulus));
    }
    if (node.word == "-" && tree_.source().syntax() != Syntax::kC) {
      const std::string_view library = isPython() ? "" : "Math.";
      add(Slip::kAddition, node, fmt::format("{}abs({})", library, tree_.text(node)));
      add(Slip::kAddition, node, fmt::format("{}max({}, 0)", library, tree_.text(node)));
    }
  }

  void changeName(const Node& node) {
    const std::string_view text = tree_.text(node);
    if (node.kind == Node::Kind::kField && text.ends_with(node.word) && !isPlace(node)) {
      for (const std::string& other : variables_.fieldsBeside(node)) {
        add(Slip::kName, node, fmt::format("{}{}", text.substr(0, text.size() - node.word.size()), other));
      }
    }
    const bool is_name = node.kind == Node::Kind::kName && node.variable != 0;
    // A power of a large number takes long, and burns no fuel.
    if ((!is_name && node.kind != Node::Kind::kNumber) || isPlace(node) || node.parent->word == "**") {
      return;
    }
    std::vector<const Node*> others = variables_.fitting(node, *site_);
    others.resize(std::min(others.size(), is_name ? kMostOtherNames : kMostNamesForNumber));
    for (const Node* other : others) {
      add(Slip::kName, node, other->word);
    }
  }

  const Tree& tree_;
  ProgramVariables variables_;
  const EditHints& hints_;
  const Node* site_ = nullptr;
  std::set<std::string> texts_;  ///< The versions of the site so far.
};

}  // namespace

std::vector<Edit> proposeEdits(const Tree& tree, const std::set<int>& lines, const EditHints& hints) {
  Proposer proposer(tree, hints);
  for (const Node* site : sitesOf(tree)) {
    if (const auto line = lines.lower_bound(site->line); line != lines.end() && *line <= site->last_line) {
      proposer.proposeAt(*site);
    }
  }
  return std::move(proposer.edits);
}

}  // namespace sharklab::runner
