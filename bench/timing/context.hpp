// The machine and the build that a run's figures belong to.
#pragma once

#include <array>
#include <map>
#include <string>

#include "support/messages.hpp"

namespace sharklab::bench {

struct ContextField {
  const char* key;
  const char* title;
  bool affects_speed = false;  ///< Whether a baseline that differs in it deserves a warning.
  bool is_of_build = false;    ///< Of sharklab itself.
};

inline constexpr auto kContextFields = std::to_array<ContextField>({
    {.key = "cpu", .title = phrase("CPU"), .affects_speed = true},
    {"num_cpus", phrase("Cores")},
    {.key = "simd_target", .title = phrase("SIMD target"), .affects_speed = true, .is_of_build = true},
    {.key = "compiler", .title = phrase("Compiler"), .affects_speed = true, .is_of_build = true},
    {.key = "build_type", .title = phrase("Build type"), .affects_speed = true, .is_of_build = true},
    {.key = "flags", .title = phrase("Flags"), .affects_speed = true, .is_of_build = true},
    {"commit", phrase("Commit")},
    {"load_at_start", phrase("Load average at the start")},
    {"date", phrase("Date")},
});

/// In a run of outside programs, "flags" are theirs, and this key holds sharklab's own.
inline constexpr const char* kSolverFlags = "solver_flags";

/// Holds every key of kContextFields.
std::map<std::string, std::string> currentContext();

}  // namespace sharklab::bench
