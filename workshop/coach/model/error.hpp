#pragma once

#include <exception>
#include <functional>
#include <stdexcept>
#include <string>
#include <utility>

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

// In an error's text, this becomes the way to call the coach from where the user stands, such as ./kata.
inline const std::string the_coach = "{kata}";

// The room cannot be reached, or turned us away.
class RoomTrouble : public Refusal {
 public:
  using Refusal::Refusal;
};

// Ctrl-C, or work that is no longer wanted.
class Cancelled : public std::exception {};

// Asked every few milliseconds, perhaps from several threads: should the work stop, and throw Cancelled?
using Cancellation = std::function<bool()>;

// For work that only saves time later. If it matters, the next run will report its error.
inline void ignoring_errors(const std::function<void()>& work) {
  try {
    work();
  } catch (const std::exception&) {
    return;
  }
}

}  // namespace kata
