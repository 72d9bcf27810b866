// Ctrl-C, SIGTERM and SIGHUP as a request to wind up.
#pragma once

#include <exception>

namespace sharklab::runner {

/// Thrown by whatever was waiting for a program when the request came.
class Interrupted : public std::exception {
 public:
  [[nodiscard]] const char* what() const noexcept override;
};

/// From now on the signals only make interrupted() true. One that comes a second or more after the first ends
/// the process at once.
void catchInterrupts();

bool interrupted();

/// Becomes readable with the request, and stays so. -1 before catchInterrupts(), and while Finishing.
int interruptDescriptor();

/// While one exists, programs that this thread runs are not interrupted: for the last runs that confirm a
/// result.
class Finishing {
 public:
  Finishing();
  Finishing(const Finishing&) = delete;
  Finishing& operator=(const Finishing&) = delete;
  ~Finishing();
};

}  // namespace sharklab::runner
