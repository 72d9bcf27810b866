#include "runner/process/interrupt.hpp"

#include <sys/eventfd.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdint>
#include <ctime>

#include "support/descriptor.hpp"
#include "support/messages.hpp"

namespace sharklab::runner {
namespace {

constexpr int kInterruptedStatus = 130;
/// `timeout` and some shells deliver one request twice, to the process and to its group.
constexpr std::int64_t kRepeatMilliseconds = 1000;

std::atomic<std::int64_t> first_request_milliseconds = 0;
std::atomic<int> interrupt_event = -1;
thread_local int finishing = 0;

void onSignal(int /*number*/) {
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC, &now);
  const std::int64_t milliseconds = 1 + now.tv_sec * 1000 + now.tv_nsec / 1'000'000;
  std::int64_t first = 0;
  if (first_request_milliseconds.compare_exchange_strong(first, milliseconds)) {
    eventfd_write(interrupt_event, 1);
  } else if (milliseconds - first >= kRepeatMilliseconds) {
    _exit(kInterruptedStatus);
  }
}

}  // namespace

void catchInterrupts() {
  static const Descriptor owner(eventfd(0, EFD_CLOEXEC), tr("cannot watch for Ctrl-C"));
  interrupt_event = owner.get();
  struct sigaction action {};
  action.sa_handler = onSignal;
  action.sa_flags = SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  struct sigaction hangup {};
  sigaction(SIGHUP, nullptr, &hangup);
  if (hangup.sa_handler != SIG_IGN) {  // as under nohup
    sigaction(SIGHUP, &action, nullptr);
  }
}

const char* Interrupted::what() const noexcept {
  return tr("interrupted");
}

bool interrupted() {
  return first_request_milliseconds != 0;
}

int interruptDescriptor() {
  return finishing > 0 ? -1 : interrupt_event.load();
}

Finishing::Finishing() {
  ++finishing;
}

Finishing::~Finishing() {
  --finishing;
}

}  // namespace sharklab::runner
