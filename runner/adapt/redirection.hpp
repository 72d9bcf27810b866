#pragma once

namespace sharklab::runner {

/// Which of the files that a source names are replaced by the standard streams in its copy.
enum class Redirection {
  kNone,
  kInput,  ///< The files that it reads, and one that it puts in the place of standard output.
  kAll,    ///< Also the others that it writes, which are more often logs than answers.
};

/// What a source does with files, in code that the judge would build too.
struct LocalFiles {
  bool redirected = false;
  bool writes_others = false;  ///< Whether Redirection::kAll would redirect more.
};

}  // namespace sharklab::runner
