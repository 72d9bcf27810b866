// One result of `stress`, for a person.
#pragma once

#include <string>

#include "stress/result.hpp"

namespace sharklab::cli {

void printResult(const stress::Result& result);

std::string problemOf(const stress::Result& result);
/// For a pass: what was tried, and what that is worth.
std::string triedIn(const stress::Result& result);
std::string worthOf(const stress::Result& result);
std::string usageOf(const stress::Usage& usage);

}  // namespace sharklab::cli
