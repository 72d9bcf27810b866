// What the following of state may cost. When any of it is spent, the recording is cut and only edges go on.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum { kVisits, kChanges, kScannedBytes, kKeptBytes, kCostCount } Cost;

void sharklabBeginFollowing(void);
bool sharklabIsFollowing(void);

// Runs a step that reads the program's state, unless the recording is cut. Returns whether it is cut now and
// was not before.
bool sharklabAttempt(void (*step)(void));

// These are for a step, which they end with a cut if the budget is spent.
void sharklabSpend(Cost cost, size_t amount);
void* sharklabAllocateOrCut(size_t bytes);

// For the record w.
size_t sharklabNanosecondsSpent(void);

// For the handler of SIGSEGV. If a step has followed a wild pointer, it ends with a cut, and the program goes
// on. Otherwise this returns.
void sharklabAbandonStep(void);
