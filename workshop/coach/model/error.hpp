#pragma once

#include <stdexcept>

namespace kata {

// The coach cannot run: exit 2. The text names the cause and the next thing to type.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The coach ran and declined, leaving the pair's work as it was: exit 1.
class Refusal : public Error {
 public:
  using Error::Error;
};

// Ctrl-C, or work that is no longer wanted.
class Cancelled : public std::exception {};

}  // namespace kata
