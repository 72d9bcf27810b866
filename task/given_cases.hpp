// Cases from files: saved ones, the user's tests, and a folder's.
#pragma once

#include <filesystem>

#include "task/inputs.hpp"
#include "task/spec.hpp"

namespace sharklab::task {

/// A saved or fixed case that `inputs` does not accept adds a note. Any other bad file throws Error.
GivenCases readGivenCases(const TaskSpec& spec, Inputs& inputs, Notes& notes);

/// By the names that online-judge-tools, SWEA and Polygon use. Empty if there is none.
std::filesystem::path answerFileOf(const std::filesystem::path& input_file);

}  // namespace sharklab::task
