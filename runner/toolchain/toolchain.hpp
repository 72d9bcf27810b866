#pragma once

#include <filesystem>
#include <string>

#include "runner/toolchain/language.hpp"

namespace sharklab::runner {

/// Absolute paths, each empty where the language needs no such tool.
struct Toolchain {
  std::filesystem::path compiler;
  std::filesystem::path interpreter;
};

/// `compiler` and `interpreter` are the user's choices, or empty. Where only one is chosen, the other comes
/// from beside it if it can, since javac and java must match. Throws CompileError, naming what to install.
Toolchain findToolchain(const Language& language, const std::string& compiler,
                        const std::string& interpreter);

}  // namespace sharklab::runner
