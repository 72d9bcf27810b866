#include "format/parse/expression_compiler.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "format/characters.hpp"
#include "format/parse/literals.hpp"
#include "support/messages.hpp"

namespace sharklab::format {
namespace {

void splitAtAnd(Expression condition, std::vector<Expression>& parts) {
  if (condition.op != Op::kAnd) {
    parts.push_back(std::move(condition));
    return;
  }
  for (Expression& operand : condition.operands) {
    splitAtAnd(std::move(operand), parts);
  }
}

Expression joined(Op op, Expression left, Expression right) {
  Expression result{.op = op, .at = left.at};
  result.operands.push_back(std::move(left));
  result.operands.push_back(std::move(right));
  return result;
}

}  // namespace

Expression ExpressionCompiler::single(const Node& node, int digits) {
  Expression number = compileAs(Type::kNumber, node);
  if (!blocksToWalk(number).empty()) {
    fail(node.at, tr("`{}` stands for many values, and one is needed here. Index it, as in a[1], or use "
                     "sum, min or max.",
                     node.text));
  }
  if (number.digits > digits) {
    fail(node.at,
         digits == 0 ? tr("a whole number is needed here. For decimals, write real(LOW..HIGH, DIGITS).")
                     : tr("this has more digits after the point than the field. Round it, or raise DIGITS."));
  }
  return rescaled(std::move(number), digits);
}

std::vector<Expression> ExpressionCompiler::conditions(const Node& node) {
  std::vector<Expression> parts;
  splitAtAnd(compileAs(Type::kCondition, node), parts);
  for (Expression& part : parts) {
    if (!blocksToWalk(part).empty()) {
      const Node written{.text = part.text, .at = part.at};
      part = walk(Op::kEach, {std::move(part)}, written);
    }
  }
  return parts;
}

ExpressionCompiler::Type ExpressionCompiler::typeOf(const Expression& expression) const {
  const Op op = expression.op;
  if (op == Op::kWord || op == Op::kText) {
    return op == Op::kWord ? Type::kWord : Type::kQuoted;
  }
  if (op == Op::kField || op == Op::kElement) {
    return format_.fields[expression.field].kind == FieldKind::kCharacter ? Type::kCharacter : Type::kNumber;
  }
  return (op >= Op::kEqual && op <= Op::kWithin) || op >= Op::kEach ? Type::kCondition : Type::kNumber;
}

Expression ExpressionCompiler::compileAs(Type type, const Node& node) {
  Expression expression = compile(node);
  if (typeOf(expression) != type) {
    fail(node.at, type == Type::kCondition
                      ? tr("`{}` is not a condition. Compare it with something, as in `a != b`.", node.text)
                      : tr("`{}` is not a number. Use a number, or a name that holds one.", node.text));
  }
  return expression;
}

Expression ExpressionCompiler::compile(const Node& node) {
  Expression result;
  switch (node.kind) {
    case SyntaxTree::kNumber:
      return numberOf(format_.source, node);
    case SyntaxTree::kQuoted:
      result.op = Op::kText;
      for (const Value code : charactersOf(unquoted(node))) {
        result.operands.push_back({.number = code});
      }
      break;
    case SyntaxTree::kIndexed:
      return reference(node, Chars::kAsWords);
    case SyntaxTree::kCall:
      result = call(node);
      break;
    case SyntaxTree::kNegate:
      result = arithmetic(Op::kSubtract, {.at = node.at}, compileAs(Type::kNumber, node.children[0]));
      break;
    case SyntaxTree::kNot:
      result = {.op = Op::kNot, .operands = {compileAs(Type::kCondition, node.children[0])}};
      break;
    case SyntaxTree::kChain:
      result = chain(node);
      break;
    default:
      fail(node.at, tr("one value is needed here, not a range. In a condition, write `1 <= x <= 5`."));
  }
  result.text = node.text;
  result.at = node.at;
  return result;
}

Expression ExpressionCompiler::reference(const Node& node, Chars chars) {
  const Node& name = node.children[0];
  const Names::Meaning meaning = names_.lookUp(name, block_);
  Expression result{.op = meaning.field < 0 ? Op::kCounter : Op::kField,
                    .field = meaning.field,
                    .block = meaning.block,
                    .scope = commonBlock(format_, meaning.block, block_),
                    .digits = meaning.field < 0 ? 0 : format_.fields[meaning.field].digits,
                    .text = node.text,
                    .at = node.at};
  std::size_t levels = 0;
  for (int block = meaning.block; block != result.scope; block = format_.blocks[block].parent) {
    if (format_.blocks[block].layout == Layout::kBranch && node.children.size() > 1) {
      fail(node.at, tr("{} is not in every line of its `one of`. Leave out the index.", name.text));
    }
    ++levels;
  }
  for (std::size_t index = 1; index < node.children.size(); ++index) {
    result.operands.push_back(rescaled(compileAs(Type::kNumber, node.children[index]), 0));
  }
  const std::size_t indices = result.operands.size();
  const bool is_word = format_.blocks[meaning.block].layout == Layout::kWord;
  if (indices == levels) {
    result.op = indices > 0 ? Op::kElement : result.op;
  } else if (indices == 0) {
    result.op = is_word && chars == Chars::kAsWords ? Op::kWord : Op::kField;
  } else if (is_word && indices + 1 == levels && chars == Chars::kAsWords) {
    result.op = Op::kWord;
  } else {
    fail(node.at, levels == 0 ? tr("{} is one value here. Leave out the index.", name.text)
                  : levels == 1
                      ? tr("{} takes one index here. Give that many, or none.", name.text)
                      : tr("{} takes {} indices here. Give that many, or none.", name.text, levels));
  }
  return result;
}

Expression ExpressionCompiler::chain(const Node& node) {
  static const std::map<std::string, Op> kOperators{
      {"+", Op::kAdd},       {"-", Op::kSubtract}, {"*", Op::kMultiply}, {"/", Op::kDivide},
      {"%", Op::kRemainder}, {"^", Op::kPower},    {"and", Op::kAnd},    {"or", Op::kOr}};
  const std::vector<Node>& parts = node.children;
  const auto known = kOperators.find(parts[1].text);
  const bool compares = known == kOperators.end();
  const Type type = !compares && known->second >= Op::kAnd ? Type::kCondition : Type::kNumber;
  Expression result = compares ? Expression{} : compileAs(type, parts[0]);
  Expression compared = compares ? compile(parts[0]) : Expression{};
  for (std::size_t index = 1; index < parts.size(); index += 2) {
    const std::string& sign = parts[index].text;
    if (compares) {
      // A middle operand stands in two comparisons. Were it a condition, its copies could double without end.
      Expression right = compile(parts[index + 1]);
      Expression link = comparison(sign, std::exchange(compared, right), right);
      link.text = fmt::format("{} {} {}", parts[index - 1].text, sign, parts[index + 1].text);
      link.at = parts[index - 1].at;
      result = index == 1 ? std::move(link) : joined(Op::kAnd, std::move(result), std::move(link));
    } else if (type == Type::kCondition) {
      result = joined(known->second, std::move(result), compileAs(type, parts[index + 1]));
    } else {
      result = arithmetic(kOperators.at(sign), std::move(result), compileAs(type, parts[index + 1]));
    }
  }
  return result;
}

Expression ExpressionCompiler::comparison(const std::string& sign, Expression left, Expression right) {
  if (typeOf(left) == Type::kQuoted) {
    left = quotedLike(left, right);
  } else if (typeOf(right) == Type::kQuoted) {
    right = quotedLike(right, left);
  } else if (typeOf(left) != typeOf(right) || typeOf(left) == Type::kCondition) {
    fail(left.at, tr("`{}` and `{}` cannot be compared. Compare numbers with numbers, and characters and "
                     "words with quoted text.",
                     left.text, right.text));
  }
  if (left.op == Op::kWord || right.op == Op::kWord) {
    left = joined(Op::kOrder, std::move(left), std::exchange(right, {}));
  }
  if (sign.front() == '>') {
    std::swap(left, right);
  }
  const Op order = sign.size() == 1 ? Op::kLess : Op::kAtMost;
  const int digits = std::max(left.digits, right.digits);
  return joined(sign == "=="   ? Op::kEqual
                : sign == "!=" ? Op::kUnequal
                               : order,
                rescaled(std::move(left), digits), rescaled(std::move(right), digits));
}

Expression ExpressionCompiler::quotedLike(const Expression& quoted, const Expression& other) {
  if (typeOf(other) == Type::kWord) {
    return quoted;
  }
  std::string text;
  for (const Expression& character : quoted.operands) {
    appendCharacter(text, narrowed(character.number));
  }
  if (other.op == Op::kField || other.op == Op::kElement) {
    const Field& field = format_.fields[other.field];
    const bool is_character = field.kind == FieldKind::kCharacter && quoted.operands.size() == 1;
    const Wide code =
        is_character ? quoted.operands[0].number : Format::codeOfWord(indexOfWord(format_, text));
    const auto holds_it = [&](const Bounds& part) {
      return part.low.number <= code && code <= part.high.number;
    };
    if ((is_character || field.has_words) && std::ranges::any_of(field.domain, holds_it)) {
      return {.number = code, .text = quoted.text, .at = quoted.at};
    }
  }
  fail(quoted.at,
       tr("`{}` is never {}. Use one of the values that its field allows.", other.text, quoted.text));
}

Expression ExpressionCompiler::arithmetic(Op op, Expression left, Expression right) {
  int digits = std::max(left.digits, right.digits);
  if (op == Op::kMultiply) {
    digits = left.digits + right.digits;
  } else if (op == Op::kPower) {
    if (right.digits > 0 || (left.digits > 0 && right.op != Op::kNumber)) {
      fail(right.at, tr("this power cannot be computed exactly. Use a fixed whole number."));
    }
    digits = static_cast<int>(
        std::clamp<Wide>(calculate(Op::kMultiply, left.digits, right.number), 0, 2 * kMostDigits));
  } else if (op == Op::kDivide) {
    left = rescaled(std::move(left), digits + right.digits);
  } else {
    left = rescaled(std::move(left), digits);
    right = rescaled(std::move(right), digits);
  }
  if (digits > kMostDigits) {
    fail(left.at, tr("this needs more than {} digits after the point. Use fewer.", kMostDigits));
  }
  Expression result = folded(op, std::move(left), std::move(right));
  result.digits = digits;
  return result;
}

Expression ExpressionCompiler::rescaled(Expression expression, int digits) {
  if (expression.digits > digits) {
    fail(expression.at, tr("a whole number is needed here. Leave out the decimals."));
  }
  if (expression.digits == digits) {
    return expression;
  }
  const std::string text = expression.text;
  const Expression factor{.number = calculate(Op::kPower, 10, digits - expression.digits)};
  Expression result = folded(Op::kMultiply, std::move(expression), factor);
  result.digits = digits;
  result.text = text;
  return result;
}

Expression ExpressionCompiler::folded(Op op, Expression left, Expression right) {
  if (right.op == Op::kNumber && !isDefined(op, right.number)) {
    fail(right.at, op == Op::kPower ? tr("a power cannot be negative. For a small decimal, write 1e-6.")
                                    : tr("this divides by 0. Use another divisor."));
  }
  if (left.op == Op::kNumber && right.op == Op::kNumber) {
    return {.number = calculate(op, left.number, right.number), .at = left.at};
  }
  return joined(op, std::move(left), std::move(right));
}

}  // namespace sharklab::format
