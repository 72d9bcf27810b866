// The start and the end of a traced run of a C or C++ program. See runner/tracer.hpp for the protocol.

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

#include "native_budget.h"
#include "native_calls.h"
#include "native_hooks.h"
#include "native_layout.h"
#include "native_pages.h"
#include "native_stacks.h"
#include "native_system.h"

enum { kSampleMicroseconds = 4000, kSignalStackBytes = 256 << 10 };

static const int kCrashSignals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};

// Set while a record may be half written, and for good once the run is ending.
static atomic_flag is_busy = ATOMIC_FLAG_INIT;
static volatile sig_atomic_t time_is_up;
static bool samples_stack;
static int64_t most_steps;

static void stopRun(void) {
  sharklabEndCalls();
  sharklabWriteText("x\n");
  sharklabFlush();
  syscall(SYS_exit_group, EXIT_SUCCESS);
}

static void endWork(void) {
  atomic_flag_clear_explicit(&is_busy, memory_order_release);
  if ((time_is_up || sharklabSteps() > most_steps) && !atomic_flag_test_and_set(&is_busy)) {
    stopRun();
  }
}

void sharklabOnHook(Hook hook, uintptr_t address, char* frame, const char* stack) {
  if (atomic_flag_test_and_set(&is_busy)) {
    return;
  }
  if (hook == kEntryHook) {
    sharklabEnterCall(address, frame, stack);
  } else if (hook == kLineHook) {
    sharklabPassHook(address, frame, stack);
  } else {
    sharklabLeaveCall(stack);
  }
  endWork();
}

// The lowest priority runs after the program's own destructors.
__attribute__((destructor(101))) static void finishRecording(void) {
  if (!atomic_flag_test_and_set(&is_busy)) {
    sharklabEndCalls();
  }
  sharklabFlush();
}

// The linker puts this in the place of _exit and _Exit, which run no destructors.
void exitAtOnce(int status) __asm__("__wrap__exit");
void exitAtOnceAlias(int status) __asm__("__wrap__Exit") __attribute__((alias("__wrap__exit")));

void exitAtOnce(int status) {
  finishRecording();
  syscall(SYS_exit_group, status);
}

static void onTimer(int number, siginfo_t* details, void* context) {
  (void)details;
  (void)context;
  if (number == SIGALRM) {
    time_is_up = true;
  }
  if (!atomic_flag_test_and_set(&is_busy)) {
    if (number == SIGPROF) {
      sharklabSampleStack();
    }
    endWork();
  }
}

static void onCrash(int number, siginfo_t* details, void* context) {
  (void)context;
  if (number == SIGSEGV && sharklabOpenPageAt(details->si_addr)) {
    return;
  }
  sharklabAbandonStep();
  finishRecording();
  sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
  syscall(SYS_kill, syscall(SYS_getpid), number);
}

// On a stack of its own, as the program's may have overflowed. A step that is abandoned jumps out of the
// handler, so no signal may be blocked in it.
static void handle(int number, void (*handler)(int, siginfo_t*, void*)) {
  const struct sigaction action = {.sa_sigaction = handler,
                                   .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART | SA_NODEFER};
  sigaction(number, &action, NULL);
}

static void handleSignals(void) {
  sigaltstack(&(stack_t){.ss_sp = sharklabAllocate(kSignalStackBytes), .ss_size = kSignalStackBytes}, NULL);
  for (size_t index = 0; index < sizeof kCrashSignals / sizeof *kCrashSignals; ++index) {
    handle(kCrashSignals[index], onCrash);
  }
  handle(SIGALRM, onTimer);
  handle(SIGPROF, onTimer);
}

static void stopAfter(double seconds) {
  const long microseconds = (long)(seconds * 1e6) + 1;  // Zero would mean never.
  const struct timeval delay = {microseconds / 1000000, microseconds % 1000000};
  setitimer(ITIMER_REAL, &(struct itimerval){.it_value = delay}, NULL);
}

// After the fork server, and before the program's own constructors.
__attribute__((constructor(102))) static void startRecording(void) {
  const char* const watch = sharklabReadFile("sharklab_watch");
  const char* const layout = sharklabReadFile("sharklab_layout");
  if (watch == NULL || layout == NULL) {
    return;
  }
  char* after_seconds = NULL;
  const double seconds = strtod(strchr(watch, ' '), &after_seconds);
  most_steps = strtoll(after_seconds, NULL, 10);
  sharklabReadLayout(layout);
  sharklabOpenRecording();
  handleSignals();
  samples_stack = strncmp(watch, "stack", strlen("stack")) == 0;
  if (!samples_stack) {
    sharklabBeginCalls(strncmp(watch, "lines", strlen("lines")) == 0);
    sharklabSwitchHooksOn();
  }
  stopAfter(seconds);
}

// Without a priority, as the unwinder of a static program is not ready before.
__attribute__((constructor)) static void startSamples(void) {
  if (samples_stack) {
    sharklabSampleStack();  // The unwinder allocates on its first use, which a signal handler must not.
    const struct timeval interval = {.tv_usec = kSampleMicroseconds};
    setitimer(ITIMER_PROF, &(struct itimerval){interval, interval}, NULL);
  }
}
