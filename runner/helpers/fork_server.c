// Linked into C and C++ programs, and so valid in both languages. Without SHARKLAB_WARM it does nothing. With
// it, the process stops before its own constructors and forks once per case: each child is a program just
// started. The protocol is in runner/warm_runner.hpp.
//
// Contest programs name their globals read, kill or wait, which the linker would take for the C library's.
// Hence raw system calls, and fork under its reserved name.

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <signal.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

extern pid_t forkProcess(void) __asm__("__fork");

enum { kRequestFd = 4, kReplyFd = 5, kRequestBytes = 32 };

static void reply(char kind, int code) {
  const char message[2] = {kind, (char)code};
  syscall(SYS_write, kReplyFd, message, sizeof message);
}

__attribute__((constructor(101))) static void serveForks(int argc, char** argv) {
  static char argument[kRequestBytes];
  if (getenv("SHARKLAB_WARM") == NULL) {
    return;
  }
  reply('R', 0);
  while (syscall(SYS_read, kRequestFd, argument, sizeof argument) == kRequestBytes) {
    const pid_t child = forkProcess();
    if (child == 0) {
      syscall(SYS_setpgid, 0, 0);
      syscall(SYS_close, kRequestFd);
      syscall(SYS_close, kReplyFd);
      if (argument[0] != '\0' && argc > 1) {
        argv[argc - 1] = argument;
      }
      return;
    }
    int status = 0;
    if (child < 0 || syscall(SYS_wait4, child, &status, 0, NULL) != child) {
      break;
    }
    if (syscall(SYS_kill, -child, SIGKILL) == 0) {
      break;  // It left processes behind, which could write into the next case's output.
    }
    reply(WIFSIGNALED(status) ? 'S' : 'E', WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status));
  }
  syscall(SYS_exit_group, EXIT_FAILURE);
}
