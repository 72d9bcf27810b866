#pragma once

#include <string>
#include <string_view>

#include "runner/run.hpp"

namespace sharklab::runner {

class Program;

enum class Verdict {
  kPass,
  kWrongAnswer,
  kRuntimeError,
  kTimeLimit,
  kMemoryLimit,
  kOutputLimit,
  kUndefinedBehavior,
  kCompileError,
  kDisagreement,  ///< Programs differ, and nothing says which is right.
};

/// As in JSON: "wrong_answer".
std::string_view nameOf(Verdict verdict);
/// For a sentence, in the user's language: "wrong answer".
const char* verdictInWords(Verdict verdict);

inline bool isLimit(Verdict verdict) {
  return verdict == Verdict::kTimeLimit || verdict == Verdict::kMemoryLimit ||
         verdict == Verdict::kOutputLimit;
}

struct Fault {
  Verdict verdict = Verdict::kPass;
  std::string kind;    ///< What tells one crash from another: the signal, or the exception's type.
  std::string detail;  ///< For the user, with the source line where that is known.
  int line = 0;        ///< That line.
};

/// What went wrong in a run, whatever it printed. kPass if it ended well.
Fault faultOf(const Run& run, const Program& program);

/// Whether the run printed an uncaught exception or a panic.
bool threwException(const Run& run, const Program& program);

/// A sanitizer's finding in a run of a sanitized program, as kUndefinedBehavior. Running out of stack gives
/// kRuntimeError, since sanitizers use more of it. Otherwise kPass.
Fault findingOf(const Run& run, const Program& program);

}  // namespace sharklab::runner
