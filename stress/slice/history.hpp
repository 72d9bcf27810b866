// Which lines wrote which cells in one run. The source says what a line writes, and the recording gives the
// values of the indices, and the changes that were made under another name.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "runner/trace/recording.hpp"
#include "stress/slice/outline.hpp"

namespace sharklab::stress {

/// Nothing for an index whose value is not known.
using Indices = std::vector<std::optional<std::int64_t>>;

struct Write {
  runner::Moment visit = 0;
  const Access* access = nullptr;  ///< Null if only the recording shows it.
  Indices cell;

  /// Whether nothing is left of what was there before.
  [[nodiscard]] bool replaces(const Indices& read) const;
};

class History {
 public:
  History(const Outline& outline, const runner::Recording& recording);

  /// Past that of a recording that was cut. The lines that ran later are taken to run twice in their order.
  [[nodiscard]] runner::Moment end() const { return static_cast<runner::Moment>(lines_.size()); }
  /// Whether a call returns there.
  [[nodiscard]] bool resumes(runner::Moment visit) const {
    return visit > 0 && visit < recording_.end() && recording_.visits[visit].resumes;
  }
  /// Null for a line with no statement.
  [[nodiscard]] const CodeLine* lineOf(runner::Moment visit) const { return lines_[visit]; }
  [[nodiscard]] std::optional<runner::Moment> lastVisit(int line, runner::Moment before) const;
  [[nodiscard]] Indices cellOf(const Access& access, runner::Moment visit) const;
  /// Of each line, the last write that a read of that cell may see. The latest comes first.
  [[nodiscard]] std::vector<const Write*> writesTo(const std::string& key, const Indices& cell,
                                                   runner::Moment before) const;

 private:
  using Path = std::vector<std::string>;

  [[nodiscard]] std::optional<std::int64_t> valueOf(const runner::Node& expression,
                                                    runner::Moment visit) const;
  void addVisit(const CodeLine* line);
  void addRecordedChanges(const Outline& outline);

  const runner::Recording& recording_;
  std::vector<const CodeLine*> lines_;
  std::map<int, std::vector<runner::Moment>> visits_;
  /// By function, name and path.
  std::map<std::tuple<std::string, std::string, Path>, const runner::Place*> places_;
  std::map<std::string, std::vector<Write>> writes_;
};

}  // namespace sharklab::stress
