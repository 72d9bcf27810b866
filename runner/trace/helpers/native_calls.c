#include "native_calls.h"

#include "native_budget.h"
#include "native_system.h"
#include "native_variables.h"

enum { kDeepestCall = 1 << 18 };  // Deeper ones are not seen.

typedef struct Edge {
  int to;
  const struct Edge* next;
} Edge;

static Call* calls;
static size_t depth;
static const Call** innermost;  // By function.
static const Call* ended;       // The last that has returned.
static const Edge** edges;      // By the line that they are from.
static int64_t steps;

static Call* current(void) {
  return &calls[depth - 1];
}

static void noteEdge(int from, int to) {
  ++steps;
  if (from == to) {
    return;
  }
  for (const Edge* edge = edges[from]; edge != NULL; edge = edge->next) {
    if (edge->to == to) {
      return;
    }
  }
  Edge* const edge = sharklabAllocate(sizeof(Edge));
  if (edge != NULL) {
    *edge = (Edge){to, edges[from]};
    edges[from] = edge;
    sharklabWriteNumber("e ", from);
    sharklabWriteNumber(" ", to);
    sharklabWriteText("\n");
  }
}

static void writeVisit(const char* kind) {
  sharklabSpend(kVisits, 1);
  sharklabWriteNumber(kind, current()->line);
  sharklabWriteText("\n");
}

static void recordArrival(void) {
  sharklabFollowLocalsInScope(current());
  sharklabRecordAllChanges();
  sharklabDropLocalsOutOfScope(current());
  writeVisit("l ");
}

static void recordEntry(void) {
  // The new call's parameters are about to hide those of an outer one.
  if (current()->outer != NULL) {
    sharklabRecordAllChanges();
  }
  sharklabZeroLocals(current());
}

static void recordReturn(void) {
  sharklabRecordAllChanges();
  if (depth > 0 && current()->line != 0) {
    writeVisit("r ");
  }
  if (ended->outer != NULL) {
    sharklabFollowLocalsInScope(ended->outer);
  }
}

static void record(void (*step)(void)) {
  if (sharklabAttempt(step)) {
    sharklabDropAllVariables();
  }
}

// Several end at once by an exception or a longjmp. Returns whether any did.
static bool endCallsBelow(const char* address) {
  const size_t depth_before = depth;
  for (; depth > 0 && current()->frame < address; --depth) {
    ended = current();
    innermost[ended->function] = ended->outer;
    noteEdge(ended->line, 0);
    if (sharklabIsFollowing()) {
      sharklabDropLocals(ended);
    }
  }
  return depth < depth_before;
}

static void listFunctions(void) {
  for (size_t index = 0; index < sharklab_layout.row_count; ++index) {
    const Row* const row = &sharklab_layout.rows[index];
    if (row->line == 0) {
      continue;  // It only marks the end of some code.
    }
    const bool is_first = index == 0 || row[-1].line == 0 || row[-1].function != row->function;
    if (is_first || !row->is_closing_brace) {
      sharklabWriteNumber(is_first ? "f " : " ", row->line);
    }
    if (index + 1 == sharklab_layout.row_count || row[1].line == 0 || row[1].function != row->function) {
      sharklabWriteText("\n");
    }
  }
}

void sharklabBeginCalls(bool only_lines) {
  calls = sharklabAllocate(kDeepestCall * sizeof(Call));
  innermost = sharklabAllocate(sharklab_layout.function_count * sizeof(Call*));
  edges = sharklabAllocate((sharklab_layout.last_line + 1) * sizeof(Edge*));
  if (only_lines) {
    listFunctions();
  } else {
    sharklabDeclareVariables();
    sharklabBeginFollowing();
  }
}

void sharklabEnterCall(uintptr_t address, char* frame, const char* stack) {
  const Row* const row = sharklabRowAt(address);
  endCallsBelow(frame + 1);
  if (row == NULL || depth == kDeepestCall) {
    return;
  }
  calls[depth++] =
      (Call){.frame = frame, .stack = stack, .function = row->function, .outer = innermost[row->function]};
  innermost[row->function] = current();
  record(recordEntry);
  sharklabPassHook(address, frame, stack);
}

void sharklabPassHook(uintptr_t address, const char* frame, const char* stack) {
  const Row* const row = sharklabRowAt(address);
  endCallsBelow(frame);
  if (row == NULL || depth == 0 || current()->frame != frame) {
    return;
  }
  Call* const call = current();
  if (stack != call->stack) {
    call->stack = stack;
    sharklabDropReleasedArrays(call);
  }
  if (row->is_closing_brace) {
    record(sharklabRecordAllChanges);  // This may be the last sight of the locals.
    return;
  }
  const bool arrives = row->line != call->line || address <= call->address;
  noteEdge(call->line, row->line);
  call->address = address;
  call->line = row->line;
  if (arrives) {
    record(recordArrival);
  }
}

void sharklabLeaveCall(const char* stack) {
  if (endCallsBelow(stack)) {
    record(recordReturn);
  }
}

int64_t sharklabSteps(void) {
  return steps;
}

void sharklabEndCalls(void) {
  record(sharklabRecordAllChanges);
  sharklabWriteNumber("n ", steps);
  sharklabWriteNumber("\nw ", (int64_t)sharklabNanosecondsSpent());
  sharklabWriteText("\n");
}
