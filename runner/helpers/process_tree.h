// The descendants of this process, which must be a subreaper so that orphans stay among them.
#pragma once

#include <stdint.h>

struct TreeUsage {
  double cpu_seconds;     // summed over the processes
  int64_t largest_bytes;  // resident in the largest one
};

struct TreeUsage measureDescendants(void);

// Returns when none is left.
void killDescendants(void);
