#pragma once

#include <string>

#include "runner/compile/compile.hpp"

namespace sharklab::bench {

/// The tools that build and run a program, with their options but without the names of files, as in
/// "g++ -O2 -static". Empty for an executable.
std::string flagsOf(const runner::Language& language, runner::ProgramOptions options,
                    const std::string& dialect_option = "");

}  // namespace sharklab::bench
