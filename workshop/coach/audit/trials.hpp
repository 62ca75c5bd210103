#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "model/files/snapshot.hpp"
#include "model/source/outline.hpp"
#include "model/verdict/run.hpp"
#include "ports/project.hpp"
#include "ports/test_runner.hpp"

namespace kata {

// Puts many faults into one program, which chooses among them when it runs, so that it is built only once.
// A fault fits if all that it changes is inside one function's body. Faults are known by their index,
// which is what RunOptions::fault takes.
class FaultSwitch {
 public:
  FaultSwitch(Snapshot sound, const Outlines& outlines, const std::vector<Snapshot>& faults);

  bool holds(std::size_t fault) const;
  Snapshot code() const;
  // Lets go of the faults that the compiler's errors lie in. False when they lie in none.
  bool drop_those_in(const std::vector<Failure>& errors);

 private:
  struct Case {
    std::size_t fault;
    std::string file;
    Extent body;
    std::string text;
  };

  Snapshot sound_;
  std::vector<Case> cases_;
};

// What it takes to judge tests.
struct AuditTools {
  // Called after each piece of a long job, one call at a time.
  using OnProgress = std::function<void(std::size_t done, std::size_t of)>;

  const TestRunner& runner;
  const CodeReader& reader;
  OnProgress on_progress{};
  Duration timeout = RunOptions().timeout;  // For the tests of sound code.
};

enum class Trial { caught, missed, does_not_compile };

// Returns the run. Throws Blocked unless it is green: tests that fail anyway would seem to catch everything.
Run require_green(const Snapshot& code, const TestRunner& runner, Duration timeout = RunOptions().timeout);

struct SoundCode {
  Snapshot code;
  Outlines outlines{};   // Of src/. Without them, each fault needs a build of its own.
  TestNames left_out{};  // The tests without which it is green.
};

// Tries the tests against each fault: files to lay over the sound code.
std::vector<Trial> try_faults(const SoundCode& sound, const std::vector<Snapshot>& faults,
                              const AuditTools& tools);

}  // namespace kata
