// The statements of a source file and how they nest, going by its tokens and its indentation. That is rough,
// but it is the same for all languages, and it only serves to rank lines.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "runner/adapt/source.hpp"
#include "stress/suspects/intricacy.hpp"

namespace sharklab::stress {

struct Statement {
  enum class Kind {
    kNothing,  ///< A brace, an import or the like.
    kPlain,
    kBranch,
    kElse,  ///< Without a condition.
    kLoop,
    kFunction,
  };

  int line = 0;
  int last_line = 0;  ///< With all that it encloses.
  int indent = 0;
  Kind kind = Kind::kPlain;
  bool jumps = false;                 ///< It holds a break, a continue or a return.
  const Statement* parent = nullptr;  ///< That encloses it.
  const Statement* function = nullptr;
  std::string name;  ///< Of a function.
  std::set<std::string> names;
  std::set<std::string> assigns;  ///< A function's are its parameters.
  std::set<std::string> reads;    ///< Its names, but for those that it may only overwrite.
  Intricacy intricacy;

  [[nodiscard]] bool encloses(int other) const { return line <= other && other <= last_line; }
};

class SourceOutline {
 public:
  explicit SourceOutline(const runner::Source& source);
  SourceOutline(const SourceOutline&) = delete;
  SourceOutline& operator=(const SourceOutline&) = delete;

  [[nodiscard]] const std::vector<Statement>& statements() const { return statements_; }
  /// The one that begins on this line or last before it. Null if there is none.
  [[nodiscard]] const Statement* at(int line) const;

 private:
  std::vector<Statement> statements_;
};

}  // namespace sharklab::stress
