#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace sharklab {

/// The job cannot be done. The message is written for the user and names the cause.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A text is not a valid input of its problem.
class InputError : public Error {
 public:
  using Error::Error;
};

/// For the user.
std::string causeOf(const std::exception& error);

/// A text from strerror(), strsignal() or error_code::message(), in the user's language if it is a common
/// one. The system translates these only where a locale is generated.
std::string systemText(std::string_view english);

}  // namespace sharklab
