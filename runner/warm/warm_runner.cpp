#include "runner/warm/warm_runner.hpp"

#include <unistd.h>

#include <array>

#include "embedded/classFileJava.hpp"
#include "embedded/programClassesJava.hpp"
#include "embedded/warmRunnerJava.hpp"
#include "runner/process/helpers/protocol.h"
#include "support/messages.hpp"

namespace sharklab::runner {
namespace {

constexpr double kStartSeconds = 10;
constexpr double kNoTimeLimit = 0;

}  // namespace

std::map<std::string, std::string> javaWarmRunnerSources() {
  return {{"WarmRunner.java", std::string(embedded::warmRunnerJava())},
          {"ClassFile.java", std::string(embedded::classFileJava())},
          {"ProgramClasses.java", std::string(embedded::programClassesJava())}};
}

WarmRunner::WarmRunner(const Launch& launch)
    : supervisor_(launch, &requests_, &replies_), memory_limit_mb_(launch.limits.memory_mb) {}

std::optional<Run> WarmRunner::run(const Request& request, double seconds) {
  if (runs_++ == 0) {
    supervisor_.start({}, kNoTimeLimit);
    awaitReply(kStartSeconds);
  }
  if (!alive_) {
    return std::nullopt;
  }
  supervisor_.prepare(request);
  std::string message = request.argument;
  message.resize(kMaxArgumentBytes, '\0');
  if (!requests_.write_end.writeAll(message)) {
    failWithErrno(tr("cannot reach the process that is reused for each case"));
  }
  std::optional<Run> run = awaitReply(seconds);
  if (run) {
    supervisor_.collect(request, *run);
  }
  return run;
}

std::optional<Run> WarmRunner::awaitReply(double seconds) {
  const Supervisor::Event event = supervisor_.wait(replies_.read_end.get(), seconds);
  std::array<unsigned char, 4> reply{};
  const bool replied = event == Supervisor::Event::kReadable &&
                       read(replies_.read_end.get(), reply.data(), reply.size()) == std::ssize(reply);
  // A fresh process also counts its start-up, so only a wide margin shows that it would pass too.
  if (const int peak_mb = reply[2] + (reply[3] << 8); replied && 2 * peak_mb <= memory_limit_mb_) {
    alive_ = reply[0] != 'L';
    return Run{.ending = reply[0] == 'S' ? Ending::kSignalled : Ending::kExited, .code = reply[1]};
  }
  alive_ = false;
  if (event == Supervisor::Event::kTimeout) {
    return Run{.ending = Ending::kWallLimit};
  }
  if (event == Supervisor::Event::kEnded) {
    const Ending ending = supervisor_.receiveEnding().ending;
    if (ending == Ending::kMemoryLimit || ending == Ending::kOutputLimit) {
      return Run{.ending = ending};
    }
  }
  return std::nullopt;
}

}  // namespace sharklab::runner
