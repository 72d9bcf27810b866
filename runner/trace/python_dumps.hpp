// CPython's stacks are sampled by its faulthandler, which writes in a format of its own.
#pragma once

#include <string>
#include <string_view>

namespace sharklab::runner {

/// The record "s LINE..." for each dump that holds a line of the program, and the mark of a stopped run.
std::string withDumpsAsRecords(std::string_view text);

}  // namespace sharklab::runner
