// What each line of a program reads, writes and depends on, going by its parsed source. A tracer knows only
// lines, so the statements that begin on one count as one.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "runner/parse/tree.hpp"

namespace sharklab::stress {

/// Of a variable, or of a field in whatever object.
struct Access {
  enum class Kind {
    kRead,
    kAssigns,  ///< Surely, and all that the indices lead to.
    kChanges,  ///< Perhaps, or a part of it.
    kPasses,   ///< As an argument. `node` is then the parameter.
  };

  Kind kind = Kind::kRead;
  const runner::Node* node = nullptr;
  std::vector<const runner::Node*> indices;

  /// The same for all accesses to it.
  [[nodiscard]] std::string key() const {
    return node->variable != 0 ? std::to_string(node->variable) : node->word;
  }
};

struct CodeLine {
  int number = 0;
  const runner::Node* statement = nullptr;  ///< The first.
  const runner::Node* function = nullptr;
  std::vector<Access> reads;
  std::vector<Access> writes;
  std::set<const runner::Node*> calls;  ///< The program's own functions.
  /// The lines whose tests decide whether it runs: the one above it, and those that may jump past it.
  std::set<int> deciders;
  bool branches = false;
  bool returns_value = false;
  bool prints = false;
  bool is_plumbing = false;  ///< It is in a function that only reads the input or writes the output.
};

class Outline {
 public:
  explicit Outline(const runner::Tree& tree);

  /// The one whose statement covers that line, or null.
  [[nodiscard]] const CodeLine* at(int line) const;
  [[nodiscard]] const std::map<int, CodeLine>& lines() const { return lines_; }

 private:
  void add(const runner::Node& statement);
  void addParts(const runner::Node& part, CodeLine& line);
  void addCall(const runner::Node& call, CodeLine& line);
  void markPlumbing();

  std::multimap<std::string, const runner::Node*> functions_;
  std::map<int, CodeLine> lines_;
  std::map<int, int> first_line_of_;
};

}  // namespace sharklab::stress
