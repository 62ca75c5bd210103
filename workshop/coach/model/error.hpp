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

// Why the coach will not touch a workspace just now. Each has a way out, which a view puts into words.
struct Obstacle {
  enum class Kind {
    unfinished_command,  // The subject is merge, rebase, cherry-pick or revert.
    conflict_markers,
    no_pair,
    detached_head,   // The subject is the branch that holds the work now.
    other_branch,    // The subject is that branch.
    owner_switched,  // The subject is the branch that the folder's owner had checked out before.
    hook_refused,    // The subject is what it printed.
    file_in_the_way,
    saved_just_now,
    not_green,  // The subject is what it is instead.
  };

  Kind kind;
  std::string subject{};
  std::string pairs_branch{};
  int kept = 0;  // The run that holds the files, if they were kept.
};

struct Blocked : std::exception {
  explicit Blocked(Obstacle why) : obstacle(std::move(why)) {}

  Obstacle obstacle;
};

}  // namespace kata
