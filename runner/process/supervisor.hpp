// sharklab's end of runner/process/helpers/supervisor.c: one command, its standard streams and its scratch
// folder.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "runner/run.hpp"
#include "support/descriptor.hpp"

namespace sharklab::runner {

/// For scratch folders when the disk is full.
inline constexpr const char* kFolderInMemory = "/dev/shm";

struct Launch {
  std::vector<std::string> command;      ///< Starts with an absolute path. No shell is involved.
  std::vector<std::string> environment;  ///< NAME=value settings on top of sharklab's own.
  Limits limits;
  std::filesystem::path scratch_parent;  ///< Empty for the system's temporary folder.
  /// Names in the scratch folder, and where they lead.
  std::vector<std::pair<std::string, std::string>> links;
};

/// For one thread at a time. Destroying it, or killing sharklab, ends the program and all that it started,
/// and removes the scratch folder.
class Supervisor {
 public:
  /// A warm runner is also given the pipes that carry its requests and replies.
  explicit Supervisor(const Launch& launch, const Pipe* warm_requests = nullptr,
                      const Pipe* warm_replies = nullptr);
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;
  ~Supervisor();

  /// Runs the command to its end. After it throws (Error or Interrupted), the supervisor is of no further
  /// use.
  Run run(const Request& request);

  /// The steps of run(), for a warm runner, which starts once and then serves many requests.
  void prepare(const Request& request) const;
  void start(const Request& request, double cpu_seconds);
  void collect(const Request& request, Run& run) const;

  enum class Event { kEnded, kReadable, kTimeout };
  /// Waits until the program ends or `other` (if not -1) can be read. Throws Interrupted.
  [[nodiscard]] Event wait(int other, std::optional<double> seconds) const;
  /// How the program ended. Requires Event::kEnded.
  Run receiveEnding();

  [[nodiscard]] const std::filesystem::path& scratch() const { return scratch_; }

 private:
  std::string program_;
  Limits limits_;
  std::size_t output_limit_ = 0;  ///< Of the process that was last started.
  decltype(Launch::links) links_;
  MemoryFile input_;
  MemoryFile output_;
  MemoryFile errors_;
  Descriptor control_;
  std::filesystem::path scratch_;
  pid_t process_ = -1;
};

}  // namespace sharklab::runner
