#include "native_budget.h"

#include <malloc.h>
#include <setjmp.h>

#include "native_system.h"

static const size_t kBudget[kCostCount] = {
    [kVisits] = 60000,
    [kChanges] = 300000,
    [kScannedBytes] = (size_t)4 << 30,
    [kKeptBytes] = 64 << 20,
};

enum { kNanosecondsPerVisit = 100, kNanosecondsPerChange = 200, kScannedBytesPerNanosecond = 24 };

static size_t spent[kCostCount];
static bool is_following;
static volatile bool is_in_step;
static sigjmp_buf step_end;

void sharklabBeginFollowing(void) {
  is_following = true;
}

bool sharklabIsFollowing(void) {
  return is_following;
}

bool sharklabAttempt(void (*step)(void)) {
  if (!is_following) {
    return false;
  }
  if (sigsetjmp(step_end, false) != 0) {
    is_following = false;
    sharklabWriteText("!\n");
    return true;
  }
  is_in_step = true;
  sharklabSpend(kKeptBytes, 0);
  step();
  is_in_step = false;
  return false;
}

void sharklabAbandonStep(void) {
  if (is_in_step) {
    is_in_step = false;
    siglongjmp(step_end, 1);
  }
}

void sharklabSpend(Cost cost, size_t amount) {
  spent[cost] += amount;
  if (spent[cost] > kBudget[cost]) {
    sharklabAbandonStep();
  }
}

size_t sharklabNanosecondsSpent(void) {
  return kNanosecondsPerVisit * spent[kVisits] + kNanosecondsPerChange * spent[kChanges] +
         spent[kScannedBytes] / kScannedBytesPerNanosecond;
}

void* sharklabAllocateOrCut(size_t bytes) {
  void* const memory = sharklabAllocate(bytes);
  if (memory == NULL) {
    sharklabAbandonStep();
  }
  return memory;
}

void realFree(void* memory) __asm__("__real_free");
void freeUnlessFollowing(void* memory) __asm__("__wrap_free");

// The linker puts this in the place of free. A container that was destroyed still points to its elements,
// and if their memory were used again they would seem to change.
void freeUnlessFollowing(void* memory) {
  if (is_following && spent[kKeptBytes] <= kBudget[kKeptBytes]) {
    spent[kKeptBytes] += malloc_usable_size(memory);
  } else {
    realFree(memory);
  }
}
