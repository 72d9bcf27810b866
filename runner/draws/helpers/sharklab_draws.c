// Records or replays what a C or C++ generator draws. It is linked in, and so valid in both languages. The
// protocol is in task/shrink/draws/draws.hpp; sharklab_draws.py does the same for Python.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The generator is built with -fwhole-program, which would hide these from it.
#if __has_attribute(externally_visible)
#define SHARKLAB_KEPT __attribute__((externally_visible, noinline))
#else
#define SHARKLAB_KEPT __attribute__((noinline))
#endif

typedef unsigned long long Wide;

#ifdef __cplusplus
extern "C" {
#endif
SHARKLAB_KEPT int sharklabBeginDraw(void);
SHARKLAB_KEPT Wide sharklabEndDraw(Wide natural, Wide last, Wide pivot);
SHARKLAB_KEPT void sharklabNoteSeed(Wide seed);
SHARKLAB_KEPT void recordedSrand(unsigned seed) __asm__("__wrap_srand");
void plainSrand(unsigned seed) __asm__("__real_srand");
SHARKLAB_KEPT int recordedRand(void) __asm__("__wrap_rand");
int plainRand(void) __asm__("__real_rand");
extern const char code_begin[] __asm__("__executable_start");
extern const char code_end[] __asm__("__etext");
extern void* const stack_end __asm__("__libc_stack_end");
#ifdef __cplusplus
}
#endif

// Enough frames to tell apart the callers of a helper such as `int pick(int low, int high)`.
enum { kSiteFrames = 6, kGivenUp = 3, kSpareDraws = 2000, kLowDraws = 200, kMostSeedsKept = 100 };

enum Mode { kUnread, kRun, kReseed, kRecord, kReplay, kRedraw };

struct Numbers {
  Wide* items;
  size_t count;
};

struct Site {
  Wide name;
  struct Numbers scripted;
  struct Numbers used;  // A value, its bound and its time for each draw.
};

static enum Mode mode = kUnread;
static int is_drawing;
static Wide random_state;
static Wide draws_made;
static Wide allowance = UINT64_MAX;
static struct Site* sites;
static size_t site_count;
static struct Numbers seeds;

// Arrays double whenever their count is a power of two.
static void* withRoomForOneMore(void* items, size_t count, size_t item_bytes) {
  void* grown = (count & (count - 1)) == 0 ? realloc(items, 2 * (count + 1) * item_bytes) : items;
  if (grown == NULL) {
    _Exit(kGivenUp);
  }
  return grown;
}

static void append(struct Numbers* numbers, Wide number) {
  numbers->items = (Wide*)withRoomForOneMore(numbers->items, numbers->count, sizeof number);
  numbers->items[numbers->count++] = number;
}

static struct Site* siteNamed(Wide name) {
  for (size_t index = 0; index < site_count; ++index) {
    if (sites[index].name == name) {
      return &sites[index];
    }
  }
  sites = (struct Site*)withRoomForOneMore(sites, site_count, sizeof *sites);
  const struct Site added = {name, {NULL, 0}, {NULL, 0}};
  sites[site_count] = added;
  return &sites[site_count++];
}

static void saveDraws(void) {
  FILE* file = fopen("draws.txt", "w");
  if (file == NULL) {
    return;
  }
  for (size_t site = 0; site < site_count; ++site) {
    fprintf(file, "%llu", sites[site].name);
    for (size_t index = 0; index < sites[site].used.count; ++index) {
      fprintf(file, " %llu", sites[site].used.items[index]);
    }
    fputc('\n', file);
  }
  fclose(file);
}

static enum Mode modeIn(const char* heading) {
  static const char* const names[] = {"run ", "reseed ", "record ", "replay ", "redraw "};
  for (int named = kRun; named <= kRedraw; ++named) {
    if (strstr(heading, names[named - kRun]) == heading) {
      return (enum Mode)named;
    }
  }
  return kRun;
}

static void readScriptOnce(void) {
  if (mode != kUnread) {
    return;
  }
  char* line = NULL;
  size_t capacity = 0;
  mode = kRun;
  if (getline(&line, &capacity, stdin) > 0) {
    mode = modeIn(line);
    random_state = strtoull(line + strcspn(line, " "), NULL, 10);
  }
  if (mode >= kRecord) {
    atexit(saveDraws);
  }
  Wide scripted = 0;
  for (char* rest = NULL; getline(&line, &capacity, stdin) > 0;) {
    struct Site* site = siteNamed(strtoull(line, &rest, 10));
    for (; *rest == ' '; ++scripted) {
      append(&site->scripted, strtoull(rest, &rest, 10));
    }
    allowance = kSpareDraws + 4 * scripted;
  }
  free(line);
}

// SplitMix64.
static Wide nextRandom(void) {
  Wide bits = random_state += 0x9E3779B97F4A7C15ULL;
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9ULL;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBULL;
  return bits ^ (bits >> 31);
}

// A hash of the nearest return addresses. Each frame begins with the one above it and its return address.
static Wide nameOfSite(void* const* frame) {
  Wide name = 0;
  for (int depth = 0; depth < kSiteFrames; ++depth) {
    const uintptr_t address = (uintptr_t)frame[1];
    if (address < (uintptr_t)code_begin || address >= (uintptr_t)code_end) {
      break;
    }
    name = name * 1000003 + (address - (uintptr_t)code_begin);
    if ((uintptr_t)frame[0] <= (uintptr_t)frame || (uintptr_t)frame[0] >= (uintptr_t)stack_end) {
      break;
    }
    frame = (void* const*)frame[0];
  }
  return name;
}

static Wide least(Wide one, Wide other) {
  return one < other ? one : other;
}

// Orders 0 to `last` by distance from `pivot`, so that a lower draw means a number nearer to zero.
static Wide rankFrom(Wide pivot, Wide value, Wide last) {
  const Wide distance = value > pivot ? value - pivot : pivot - value;
  const Wide both_sides = least(pivot, last - pivot);
  return distance > both_sides ? both_sides + distance : 2 * distance - (value > pivot ? 1 : 0);
}

static Wide valueAt(Wide pivot, Wide rank, Wide last) {
  const Wide both_sides = least(pivot, last - pivot);
  if (rank > 2 * both_sides) {
    return pivot == both_sides ? rank : last - rank;
  }
  return rank % 2 == 1 ? pivot + (rank + 1) / 2 : pivot - rank / 2;
}

// Whether the draw that follows is to be recorded. Those that it makes in its turn are not.
int sharklabBeginDraw(void) {
  readScriptOnce();
  if (mode == kRun || is_drawing != 0) {
    return 0;
  }
  is_drawing = 1;
  return 1;
}

// Takes and returns a value from 0 to `last`. The one that stands for zero is `pivot`.
Wide sharklabEndDraw(Wide natural, Wide last, Wide pivot) {
  is_drawing = 0;
  if (draws_made >= allowance) {
    _Exit(kGivenUp);
  }
  const Wide bound = least(last, UINT64_MAX - 1) + 1;
  pivot = least(pivot, last);
  if (mode == kReseed) {
    ++draws_made;
    return valueAt(pivot, nextRandom() % bound, last);
  }
  struct Site* site = siteNamed(nameOfSite((void* const*)__builtin_frame_address(0)));
  const size_t index = site->used.count / 3;
  Wide rank = rankFrom(pivot, natural, last);
  if (index < site->scripted.count) {
    rank = site->scripted.items[index];
    rank = rank / 2 < bound ? least(rank, last) : rank % bound;
  } else if (mode != kRecord) {
    // Counting up gets through most rejection loops, and chance through the others.
    const size_t beyond = index - site->scripted.count;
    rank = (mode == kReplay && beyond < kLowDraws ? beyond : nextRandom()) % bound;
  }
  append(&site->used, rank);
  append(&site->used, bound);
  append(&site->used, draws_made++);
  return valueAt(pivot, rank, last);
}

void sharklabNoteSeed(Wide seed) {
  for (size_t index = 0; draws_made > 0 && index < seeds.count; ++index) {
    if (seeds.items[index] == seed) {
      _Exit(kGivenUp);
    }
  }
  if (seeds.count < kMostSeedsKept) {
    append(&seeds, seed);
  }
}

void recordedSrand(unsigned seed) {
  sharklabNoteSeed(seed);
  plainSrand(seed);
}

int recordedRand(void) {
  return sharklabBeginDraw() != 0 ? (int)sharklabEndDraw(plainRand(), RAND_MAX, 0) : plainRand();
}
