#include "stress/slice/outline.hpp"

#include <algorithm>
#include <utility>

#include "support/text.hpp"

namespace sharklab::stress {
namespace {

using runner::Node;

bool beginsWithAny(const std::string& name, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts, [&](std::string_view start) { return name.starts_with(start); });
}

bool isAmong(const std::string& word, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, word) > 0;
}

bool isOutput(const Node& node) {
  if (node.kind != Node::Kind::kCall) {
    return node.word == "cout" && node.parent->word == "<<";
  }
  bool is_output =
      isAmong(node.word, {"print", "println", "printf", "write", "writelines", "puts", "putchar"});
  node.forEach([&](const Node& part) { is_output = is_output && !isAmong(part.word, {"stderr", "err"}); });
  return is_output;
}

bool isInput(const Node& node) {
  return node.kind == Node::Kind::kCall && beginsWithAny(node.word, {"read", "next", "input", "getchar"});
}

/// What a call of the library changes. Null if that is nothing, or is not known.
const Node* changedBy(const Node& call) {
  std::vector<const Node*> arguments;
  for (const Node& child : call.children) {
    if (child.role == Node::Role::kArgument) {
      arguments.push_back(&child);
    }
  }
  const auto argument = [&](std::size_t index) {
    return index < arguments.size() ? arguments[index] : nullptr;
  };
  const Node* callee = call.child(Node::Role::kCallee);
  const Node* object = callee != nullptr && !callee->children.empty() ? &callee->children.front() : nullptr;
  if (object == nullptr || (object->kind == Node::Kind::kName && object->variable == 0)) {
    const bool changes_first =
        beginsWithAny(call.word, {"heappush", "heappop", "insort"}) ||
        isAmong(call.word, {"sort", "stable_sort", "reverse", "rotate", "swap", "fill", "memset", "memcpy",
                            "iota", "heapify", "setAll", "qsort", "next_permutation", "prev_permutation"});
    return isAmong(call.word, {"arraycopy", "copy"}) ? argument(2) : (changes_first ? argument(0) : nullptr);
  }
  // Java's large numbers never change, and have an `add` too.
  const bool changes_object =
      !contains(object->type, "java.math") &&
      (beginsWithAny(call.word,
                     {"add", "append", "push", "pop", "poll", "put", "offer", "emplace", "remove"}) ||
       isAmong(call.word, {"extend", "insert", "erase", "clear", "sort", "reverse", "rotate", "update",
                           "discard", "set", "merge", "resize", "assign", "setCharAt", "deleteCharAt"}));
  return changes_object && !isAmong(call.word, {"removeprefix", "removesuffix"}) ? object : nullptr;
}

/// With no node if the expression names no variable.
Access accessOf(const Node& expression, Access::Kind kind) {
  Access access{kind, &expression};
  const auto leads_on = [](const Node& node) {
    return node.kind == Node::Kind::kIndex || node.kind == Node::Kind::kGroup ||
           node.kind == Node::Kind::kUnary;
  };
  for (; leads_on(*access.node); access.node = &access.node->children.front()) {
    if (access.node->kind == Node::Kind::kIndex) {
      access.indices.insert(access.indices.begin(), &access.node->children.back());
    }
  }
  if (access.node->variable == 0 && access.node->kind != Node::Kind::kField) {
    access.node = nullptr;
  }
  return access;
}

void addWrite(const Node& target, Access::Kind kind, CodeLine& line) {
  if (target.kind == Node::Kind::kList) {
    for (const Node& item : target.children) {
      addWrite(item, kind, line);
    }
  } else if (target.kind == Node::Kind::kCall || target.kind == Node::Kind::kBinary) {
    // As in `lists.get(i).add(x)` and `sort(a + 1, ...)`.
    const Node* object = target.children.empty() ? nullptr : &target.children.front();
    if (object != nullptr && object->role == Node::Role::kCallee) {
      object = object->children.empty() ? nullptr : &object->children.front();
    }
    if (object != nullptr) {
      addWrite(*object, Access::Kind::kChanges, line);
    }
  } else if (const Access access = accessOf(target, kind); access.node != nullptr) {
    line.writes.push_back(access);
  }
}

int lineOfTest(const Node& statement) {
  const Node* test = statement.child(Node::Role::kTest);
  return statement.word == "do" && test != nullptr ? test->line : statement.line;
}

/// Adds the tests in `statement` that may jump out of it.
void addJumpingTests(const Node& statement, bool with_continue, std::set<int>& tests) {
  statement.forEach([&](const Node& jump) {
    const bool exits = jump.kind == Node::Kind::kCall && (jump.word.ends_with("exit") || jump.word == "quit");
    const Node* test = exits || jump.kind == Node::Kind::kJump ? jump.enclosing(Node::Kind::kIf) : nullptr;
    if (test == nullptr || test->span.begin < statement.span.begin ||
        (jump.word == "continue" && !with_continue)) {
      return;
    }
    const Node* left =
        jump.enclosing(exits || jump.word == "return" ? Node::Kind::kFunction : Node::Kind::kLoop);
    if (left == nullptr || left->span.begin < statement.span.begin) {
      tests.insert(test->line);
    }
  });
}

std::set<int> decidersOf(const Node& statement) {
  std::set<int> tests;
  if (statement.kind == Node::Kind::kLoop) {
    // A `break` decides whether the loop's own test runs again.
    for (const Node& part : statement.children) {
      addJumpingTests(part, false, tests);
    }
  }
  for (const Node* inner = &statement; inner->parent != nullptr; inner = inner->parent) {
    const Node& outer = *inner->parent;
    if (outer.kind == Node::Kind::kIf || outer.kind == Node::Kind::kLoop) {
      tests.insert(lineOfTest(outer));
    }
    if (outer.kind != Node::Kind::kBlock && outer.kind != Node::Kind::kOtherStatement) {
      break;
    }
    for (const Node* earlier = outer.children.data(); earlier != inner; ++earlier) {
      addJumpingTests(*earlier, true, tests);
    }
  }
  return tests;
}

/// `readers` are the names of the functions that are known to.
bool onlyReadsInput(const Node& function, const std::set<std::string>& readers) {
  // A longer one, or one that gives nothing back, is likely to solve the problem too.
  constexpr int kLongestReader = 30;
  bool reads = false;
  bool returns = false;
  bool prints = false;
  function.forEach([&](const Node& node) {
    reads = reads || isInput(node) || (node.kind == Node::Kind::kCall && readers.contains(node.word));
    returns = returns || (node.word == "return" && !node.children.empty());
    prints = prints || isOutput(node);
  });
  return reads && returns && !prints && function.last_line - function.line < kLongestReader &&
         !beginsWithAny(function.word, {"main", "sol"});
}

/// Templates bring classes of their own for quick output.
bool isOfWriter(const Node& function) {
  const std::string& owner = function.parent->word;
  return function.parent->kind == Node::Kind::kBlock &&
         (contains(owner, "Writer") || contains(owner, "Print") || contains(owner, "Out"));
}

}  // namespace

Outline::Outline(const runner::Tree& tree) {
  tree.root().forEach([&](const Node& node) {
    if (node.kind == Node::Kind::kFunction && !node.word.empty()) {
      functions_.emplace(
          node.word == "__init__" && node.parent->kind == Node::Kind::kBlock && !node.parent->word.empty()
              ? node.parent->word
              : node.word,
          &node);
    }
  });
  tree.root().forEach([&](const Node& node) {
    if (node.isStatement() && node.kind != Node::Kind::kBlock && node.kind != Node::Kind::kFunction) {
      add(node);
    }
  });
  markPlumbing();
}

const CodeLine* Outline::at(int line) const {
  const auto first = first_line_of_.find(line);
  return first == first_line_of_.end() ? nullptr : &lines_.at(first->second);
}

void Outline::add(const Node& statement) {
  const int number = lineOfTest(statement);
  CodeLine& line = lines_[number];
  const bool is_first = line.statement == nullptr;
  if (is_first) {
    line = {
        .number = number, .statement = &statement, .function = statement.enclosing(Node::Kind::kFunction)};
  }
  line.deciders.merge(decidersOf(statement));
  line.deciders.erase(number);
  line.branches = line.branches || statement.kind == Node::Kind::kIf;
  line.returns_value = line.returns_value || (statement.word == "return" && !statement.children.empty());
  const std::size_t earlier_writes = line.writes.size();
  first_line_of_[number] = number;
  for (const Node& part : statement.children) {
    if (!part.isStatement()) {
      addParts(part, line);
      for (int covered = part.line; covered <= part.last_line; ++covered) {
        first_line_of_[covered] = number;
      }
    }
  }
  // The trace does not tell whether the `b = 1` of `if (a) b = 1;` ran.
  for (std::size_t index = earlier_writes; line.branches && index < line.writes.size(); ++index) {
    Access::Kind& kind = line.writes[index].kind;
    kind = kind == Access::Kind::kAssigns ? Access::Kind::kChanges : kind;
  }
}

void Outline::addParts(const Node& part, CodeLine& line) {
  if (part.isStatement() && part.kind != Node::Kind::kFunction) {
    return;
  }
  line.prints = line.prints || isOutput(part);
  const Node& parent = *part.parent;
  const bool is_written =
      part.role == Node::Role::kTarget ||
      (part.kind == Node::Kind::kVariable && part.role != Node::Role::kParameter) ||
      (parent.word == ">>" && contains(parent.type, "stream") && &part == &parent.children.back());
  if (is_written) {
    addWrite(part, Access::Kind::kAssigns, line);
  }
  const bool is_container = parent.kind == Node::Kind::kIndex && &part == &parent.children.front();
  const bool is_unpacked_into = parent.role == Node::Role::kTarget && parent.kind == Node::Kind::kList;
  const bool is_read =
      (!is_written && !is_unpacked_into) || (parent.kind == Node::Kind::kAssign && parent.word != "=");
  if (const Access access = accessOf(part, Access::Kind::kRead);
      is_read && !is_container && access.node != nullptr && part.role != Node::Role::kCallee) {
    line.reads.push_back(access);
  }
  if (part.kind == Node::Kind::kCall) {
    addCall(part, line);
  }
  for (const Node& child : part.children) {
    addParts(child, line);
  }
}

void Outline::addCall(const Node& call, CodeLine& line) {
  const auto [first, last] = functions_.equal_range(call.word);
  for (auto own = first; own != last; ++own) {
    line.calls.insert(own->second);
    for (const Node& parameter : own->second->children) {
      if (parameter.role == Node::Role::kParameter) {
        line.writes.push_back({Access::Kind::kPasses, &parameter});
      }
    }
  }
  if (first != last) {
    return;
  }
  if (const Node* changed = changedBy(call)) {
    addWrite(*changed, Access::Kind::kChanges, line);
  }
  for (const Node& argument : call.children) {
    if (argument.role == Node::Role::kArgument &&
        (call.word == "swap" || (call.word == "scanf" && argument.word == "&"))) {
      addWrite(argument, Access::Kind::kChanges, line);
    }
  }
}

void Outline::markPlumbing() {
  std::set<const Node*> plumbing;
  std::set<std::string> readers;
  for (std::size_t known = SIZE_MAX; std::exchange(known, readers.size()) != readers.size();) {
    for (const auto& [name, function] : functions_) {
      if (onlyReadsInput(*function, readers)) {
        readers.insert(name);
        plumbing.insert(function);
      }
    }
  }
  for (auto& [number, line] : lines_) {
    line.is_plumbing =
        line.function != nullptr && (plumbing.contains(line.function) || isOfWriter(*line.function));
    line.prints = line.prints || std::ranges::any_of(line.calls, [](const Node* called) {
                    return isOfWriter(*called) && called->child(Node::Role::kParameter) != nullptr &&
                           called->word != called->parent->word;
                  });
  }
}

}  // namespace sharklab::stress
