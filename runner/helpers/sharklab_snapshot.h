// Saves all the writable memory of this process, and puts it back. Part of fork_server.c, and under its
// rules. The caller's stack and the snapshot must lie in a shared mapping: only private ones are saved.
#pragma once

#include <fcntl.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

// Beyond kMostSavedBytes, copying costs about as much as a fork.
enum { kMostSavedBytes = 2 << 20, kMostRegions = 16, kMapBytes = 4096 };

struct Region {
  void* start;
  size_t bytes;
};

struct Snapshot {
  char map[kMapBytes];
  long heap_end;
  int region_count;
  struct Region regions[kMostRegions];
  char contents[kMostSavedBytes];
};

// Returns whether `map` now lists every mapping up to the stack, which comes last.
static bool readMemoryMap(char* map) {
  const long file = syscall(SYS_openat, AT_FDCWD, "/proc/self/maps", O_RDONLY);
  const long bytes = syscall(SYS_read, file, map, kMapBytes - 1);
  syscall(SYS_close, file);
  map[bytes > 0 ? bytes : 0] = '\0';
  return strstr(map, "[stack]\n") != NULL;
}

// Returns false if the memory is too large.
static bool takeSnapshot(struct Snapshot* snapshot) {
  if (!readMemoryMap(snapshot->map)) {
    return false;
  }
  snapshot->heap_end = syscall(SYS_brk, 0);
  snapshot->region_count = 0;
  size_t saved = 0;
  // A line reads "START-END rw-p ...", in hexadecimal.
  for (char* line = snapshot->map; strchr(line, '\n') != NULL; line = strchr(line, '\n') + 1) {
    const unsigned long start = strtoul(line, &line, 16);
    const size_t bytes = strtoul(line + 1, &line, 16) - start;
    if (line[2] != 'w' || line[4] != 'p') {
      continue;
    }
    if (snapshot->region_count == kMostRegions || saved + bytes > kMostSavedBytes) {
      return false;
    }
    const struct Region region = {(void*)start, bytes};  // NOLINT(performance-no-int-to-ptr)
    snapshot->regions[snapshot->region_count++] = region;
    memcpy(snapshot->contents + saved, region.start, bytes);
    saved += bytes;
  }
  return true;
}

// Returns false if a mapping has come, gone, grown or changed its rights, which copying cannot undo.
static bool restoreSnapshot(const struct Snapshot* snapshot) {
  char map[kMapBytes];
  if (syscall(SYS_brk, snapshot->heap_end) != snapshot->heap_end || !readMemoryMap(map) ||
      strcmp(map, snapshot->map) != 0) {
    return false;
  }
  const char* saved = snapshot->contents;
  for (int index = 0; index < snapshot->region_count; ++index) {
    memcpy(snapshot->regions[index].start, saved, snapshot->regions[index].bytes);
    saved += snapshot->regions[index].bytes;
  }
  return true;
}
