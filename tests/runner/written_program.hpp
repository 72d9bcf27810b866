#pragma once

#include <gtest/gtest.h>

#include <string>

#include "runner/local_files.hpp"
#include "runner/verdict.hpp"
#include "support/text.hpp"
#include "tests/support/expect_text.hpp"
#include "tests/support/shell.hpp"

namespace sharklab::testing {

/// A source text, saved in a folder of its own and built.
struct WrittenProgram {
  WrittenProgram(const std::string& name, std::string_view source, runner::ProgramOptions options = {})
      : built(runner::withLocalFiles(
            std::make_unique<runner::Program>(folder.write(name, source), std::move(options)), {"21\n"})) {}

  /// The trimmed output, or what went wrong.
  [[nodiscard]] std::string said(const runner::Run& run) const {
    const runner::Fault fault = runner::faultOf(run, program);
    return fault.verdict == runner::Verdict::kPass
               ? std::string(trimmed(run.output))
               : std::string(runner::nameOf(fault.verdict)) + ": " + fault.detail;
  }
  std::string fresh(std::string_view input = "21\n") { return said(program.run({.input = input})); }
  std::string warm(std::string_view input = "21\n") {
    auto run = program.runWarm({.input = input});
    // A warm run is cut off by the clock, which is no verdict: on a busy machine it befalls any program.
    for (int retry = 0; retry < 20 && run && run->ending == runner::Ending::kWallLimit; ++retry) {
      run = program.runWarm({.input = input});
    }
    return run ? said(*run) : "gave up";
  }
  [[nodiscard]] std::string notes() const {
    std::string all;
    for (const Note& note : program.notes()) {
      all += note.sentence() + "\n";
    }
    return all;
  }

  Folder folder;
  std::unique_ptr<runner::Program> built;
  runner::Program& program = *built;
};

inline std::string buildError(const std::string& name, std::string_view source,
                              runner::ProgramOptions options = {}) {
  try {
    WrittenProgram(name, source, std::move(options)).fresh();
  } catch (const runner::CompileError& error) {
    return error.what();
  }
  return "built";
}

// Each of these reads a number and prints twice that.
inline const std::string kDoublerC =
    "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\\n\", 2 * n); }\n";
inline const std::string kDoublerPython = "print(2 * int(input()))\n";

inline std::string javaMain(const std::string& body, const std::string& name = "Main") {
  return "public class " + name + " {\n  public static void main(String[] args) throws Exception {\n" + body +
         "\n  }\n}\n";
}
inline const std::string kDoublingJava =
    "System.out.println(2 * new java.util.Scanner(System.in).nextInt());";

}  // namespace sharklab::testing
