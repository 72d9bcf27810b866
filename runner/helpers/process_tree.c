#include "process_tree.h"

#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

typedef void (*Visitor)(pid_t process, void* context);

static void visitChildren(pid_t parent, Visitor visit, void* context) {
  char path[320];
  snprintf(path, sizeof path, "/proc/%d/task", parent);
  DIR* threads = opendir(path);
  if (threads == NULL) {
    return;
  }
  for (const struct dirent* thread = readdir(threads); thread != NULL; thread = readdir(threads)) {
    snprintf(path, sizeof path, "/proc/%d/task/%s/children", parent, thread->d_name);
    FILE* children = thread->d_name[0] == '.' ? NULL : fopen(path, "re");
    if (children == NULL) {
      continue;
    }
    pid_t child = 0;
    while (fscanf(children, "%d", &child) == 1) {
      visit(child, context);
    }
    fclose(children);
  }
  closedir(threads);
}

static void addUsage(pid_t process, void* context) {
  struct TreeUsage* usage = context;
  char line[1024];
  snprintf(line, sizeof line, "/proc/%d/stat", process);
  FILE* status = fopen(line, "re");
  if (status == NULL) {
    return;
  }
  // The name before the fields may itself hold parentheses.
  const char* fields = fgets(line, sizeof line, status) != NULL ? strrchr(line, ')') : NULL;
  fclose(status);
  long ticks[4];  // user and system: its own, then those of the children it has waited for
  long pages = 0;
  if (fields != NULL &&
      sscanf(fields,
             ") %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %ld %ld %ld %ld %*s %*s %*s %*s %*s %*s %ld",
             &ticks[0], &ticks[1], &ticks[2], &ticks[3], &pages) == 5) {
    usage->cpu_seconds += (double)(ticks[0] + ticks[1] + ticks[2] + ticks[3]) / (double)sysconf(_SC_CLK_TCK);
    const int64_t bytes = pages * sysconf(_SC_PAGESIZE);
    if (bytes > usage->largest_bytes) {
      usage->largest_bytes = bytes;
    }
  }
  visitChildren(process, addUsage, context);
}

struct TreeUsage measureDescendants(void) {
  struct TreeUsage usage = {0, 0};
  visitChildren(getpid(), addUsage, &usage);
  return usage;
}

static void killOne(pid_t process, void* context) {
  (void)context;
  kill(process, SIGKILL);
}

void killDescendants(void) {
  // Each death hands its children to this process, so killing direct children reaches them all. Those ids
  // cannot be reused before they are waited for. The bound is for a process that no signal can end.
  for (int round = 0; round < 20000; ++round) {
    pid_t reaped = 0;
    do {
      reaped = waitpid(-1, NULL, WNOHANG);
    } while (reaped > 0);
    if (reaped < 0) {
      return;
    }
    visitChildren(getpid(), killOne, NULL);
    usleep(250);
  }
}
