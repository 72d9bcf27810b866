#include "runner/toolchain/toolchain.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <map>

#include "runner/process/supervisor.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"

namespace sharklab::runner {
namespace {

namespace fs = std::filesystem;

bool isRunnable(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

fs::path searchPath(const std::string& name) {
  if (contains(name, "/")) {
    return isRunnable(name) ? fs::absolute(name) : fs::path();
  }
  const char* variable = std::getenv("PATH");
  const std::string folders = replaceAll(variable != nullptr ? variable : "/usr/bin:/bin", ":", "\n");
  for (const std::string_view folder : splitLines(folders)) {
    if (const fs::path path = fs::path(folder) / name; isRunnable(path)) {
      return fs::absolute(path);
    }
  }
  return {};
}

bool isScript(const fs::path& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC), tr("cannot read {}", path.string()));
  std::array<char, 2> start{};
  return read(file.get(), start.data(), start.size()) == 2 && start == std::array{'#', '!'};
}

/// Version managers put a shell script in Python's place, whose start-up would count as the program's time.
fs::path pythonBehind(const fs::path& launcher) {
  thread_local std::map<fs::path, fs::path> known;
  if (const auto found = known.find(launcher); found != known.end()) {
    return found->second;
  }
  const Run run = Supervisor({.command = {launcher, "-c", "import sys; print(sys.executable)"},
                              .limits = {.cpu_seconds = 10, .memory_mb = 1024}})
                      .run({});
  const fs::path real(trimmed(run.output));
  return known[launcher] = run.succeeded() && real.is_absolute() && isRunnable(real) ? real : launcher;
}

/// Empty if there is none.
std::string toolBeside(const std::string& other, const Tool& tool) {
  const fs::path found = other.empty() || tool.program.empty() ? fs::path() : searchPath(other);
  if (found.empty()) {
    return {};
  }
  for (const fs::path& place : {fs::canonical(found), found}) {
    if (const fs::path beside = place.parent_path() / tool.program; isRunnable(beside)) {
      return beside;
    }
  }
  return {};
}

fs::path findTool(const Tool& tool, const std::string& chosen, const Language& language) {
  if (tool.program.empty()) {
    return {};
  }
  fs::path path = searchPath(chosen.empty() ? std::string(tool.program) : chosen);
  if (path.empty()) {
    throw CompileError(
        chosen.empty()
            ? tr("{} needs {}, which is not installed. On Debian or Ubuntu: sudo apt install {}",
                 language.title, tool.program, tool.package)
            : tr("{} was chosen in place of {}, but there is no such program", chosen, tool.program));
  }
  return language.syntax == Syntax::kPython && isScript(path) ? pythonBehind(path) : path;
}

}  // namespace

Toolchain findToolchain(const Language& language, const std::string& compiler,
                        const std::string& interpreter) {
  const auto find = [&](const Tool& tool, const std::string& chosen, const std::string& other) {
    return findTool(tool, chosen.empty() ? toolBeside(other, tool) : chosen, language);
  };
  return {find(language.compiler, compiler, language.interpreter.program.empty() ? "" : interpreter),
          find(language.interpreter, interpreter, language.compiler.program.empty() ? "" : compiler)};
}

}  // namespace sharklab::runner
