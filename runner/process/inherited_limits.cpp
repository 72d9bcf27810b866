#include "runner/process/inherited_limits.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "support/messages.hpp"
#include "support/text.hpp"

namespace sharklab::runner {
namespace {

struct Resource {
  decltype(RLIMIT_AS) id;
  char option;
  rlim_t unit;  ///< Of bash's `ulimit`.

  [[nodiscard]] rlim_t hardLimit() const {
    rlimit limit{};
    getrlimit(id, &limit);
    return limit.rlim_max;
  }
  [[nodiscard]] std::string command() const {
    return fmt::format("`ulimit -{} {}`", option, hardLimit() / unit);
  }
};

constexpr Resource kStack{RLIMIT_STACK, 's', 1024};
constexpr Resource kAddresses{RLIMIT_AS, 'v', 1024};
constexpr Resource kData{RLIMIT_DATA, 'd', 1024};
constexpr Resource kFileSize{RLIMIT_FSIZE, 'f', 1024};
constexpr Resource kCpuTime{RLIMIT_CPU, 't', 1};

/// Runtimes reserve far more addresses than they fill.
constexpr rlim_t kReservedMegabytes = 2048;

constexpr auto kSignsOfNoMemory =
    std::to_array<std::string_view>({"bad_alloc", "MemoryError", "allocat",
                                     // Untranslated: programs print these.
                                     "out of memory", "new thread", "overflowed its stack"});

}  // namespace

std::string inheritedLimits() {
  std::string commands;
  for (const Resource& resource : {kStack, kAddresses, kData, kFileSize, kCpuTime}) {
    if (resource.hardLimit() != RLIM_INFINITY) {
      commands = commands.empty() ? resource.command() : tr("{} or {}", commands, resource.command());
    }
  }
  return commands;
}

void requireNoLimitInTheWay(const Run& run, const Limits& limits) {
  const auto killed_by = [&](int signal) { return run.ending == Ending::kSignalled && run.code == signal; };
  const auto says = [&](std::string_view sign) { return contains(run.errors, sign); };
  const auto require = [](const Resource& resource, rlim_t needed, bool could_explain) {
    if (could_explain && resource.hardLimit() < needed) {
      throw Error(
          tr("a program crashed under {}, which is less than the judge allows and may be the cause. "
             "Run sharklab in a shell without that limit.",
             resource.command()));
    }
  };
  // Untranslated: Rust prints this.
  require(kStack, limits.stackBytes(), killed_by(SIGSEGV) || says("overflowed its stack"));
  for (const Resource& memory : {kAddresses, kData}) {
    require(memory, (2 * limits.memory_mb + kReservedMegabytes) << 20,
            killed_by(SIGSEGV) || std::ranges::any_of(kSignsOfNoMemory, says));
  }
  require(kFileSize, limits.output_bytes, killed_by(SIGXFSZ) || says("File too large"));
  require(kCpuTime, static_cast<rlim_t>(limits.waitingSeconds()), killed_by(SIGXCPU) || killed_by(SIGKILL));
}

}  // namespace sharklab::runner
