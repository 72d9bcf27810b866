#pragma once

#include <string>

namespace sharklab::stress {

struct Case {
  std::string input;
  std::string origin;  ///< "sample", "exhaustive", a strategy's name, or a file's.
};

}  // namespace sharklab::stress
