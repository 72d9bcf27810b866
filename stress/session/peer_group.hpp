// The programs of one run, which stand in for a reference where the task has none.
#pragma once

#include <filesystem>
#include <vector>

#include "task/programs/peers.hpp"
#include "task/task.hpp"

namespace sharklab::stress {

class PeerGroup {
 public:
  /// Builds the programs only if they are needed. Throws Error or Interrupted.
  PeerGroup(Task task, const std::vector<std::filesystem::path>& programs,
            const runner::ProgramOptions& options);

  [[nodiscard]] Task taskFor(const std::filesystem::path& program) const;

 private:
  Task task_;
  task::Peers peers_;
};

}  // namespace sharklab::stress
