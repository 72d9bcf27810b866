// Habits from other judges and from testing at home, recognised by how the program does on the samples.
#pragma once

#include <filesystem>
#include <memory>

#include "stress/program/judge.hpp"

namespace sharklab::stress {

/// A program that opens a local file is fed the case there, unless it reads standard input when the file is
/// missing. It then runs as it would on the judge.
std::unique_ptr<runner::Program> buildForChallenge(const std::filesystem::path& path,
                                                   runner::ProgramOptions options,
                                                   const Challenge& challenge);

/// Whether it fails the samples as they are, and passes them all after a line "1".
bool readsTestCount(const Judge& judge, const Failure& failure);

/// Whether, here or on a sample, its last line is right and more comes before it.
bool printsExtraLines(const Judge& judge, const Failure& failure);

}  // namespace sharklab::stress
