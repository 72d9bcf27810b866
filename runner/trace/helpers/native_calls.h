// Follows control through the user's functions, and writes the visits and edges.
#pragma once

#include <stdbool.h>
#include <stdint.h>

void sharklabBeginCalls(bool only_lines);

// `address` is within the hook. `frame` and `stack` are the frame and stack pointers there.
void sharklabEnterCall(uintptr_t address, char* frame, const char* stack);
void sharklabPassHook(uintptr_t address, const char* frame, const char* stack);
void sharklabLeaveCall(const char* stack);

int64_t sharklabSteps(void);

// Records what the last line did before the run ended.
void sharklabEndCalls(void);
