#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "model/exercises/exercise.hpp"
#include "model/files/snapshot.hpp"
#include "model/source/source.hpp"
#include "model/verdict/verdict.hpp"
#include "ports/project.hpp"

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

// Returns the run. Throws Refusal unless it is green: tests that fail anyway would seem to catch everything.
Run require_green(const Snapshot& code, const TestRunner& runner, Duration timeout = RunOptions().timeout);

struct SoundCode {
  Snapshot code;
  Outlines outlines{};   // Of src/. Without them, each fault needs a build of its own.
  TestNames left_out{};  // The tests without which it is green.
};

// Tries the tests against each fault: files to lay over the sound code.
std::vector<Trial> try_faults(const SoundCode& sound, const std::vector<Snapshot>& faults,
                              const AuditTools& tools);

struct BugReport {
  enum class Result { measured, exercise_has_none, none_so_far, no_test_fits };

  Result result = Result::measured;
  std::vector<Bug> caught{};
  std::vector<Bug> missed{};
  std::vector<Bug> undecided{};  // No test that ran catches them, but one that was left out might.
  TestNames left_out{};          // They do not compile against the reference solution.
  std::string left_out_because{};
  std::vector<Failure> wrong{};  // Tests that fail on it.

  std::size_t tried() const { return caught.size() + missed.size() + undecided.size(); }
  bool is_all_well() const {
    return result == Result::measured && missed.empty() && undecided.empty() && wrong.empty();
  }
  // The steps none of whose bugs a test was seen to catch.
  std::vector<int> untested_steps() const;
};

// Runs the pair's tests against the solution, with each bug of the first `steps` steps planted in turn.
// `own_tests` are those that run on the pair's own code.
BugReport hunt_bugs(const Snapshot& code, const TestNames& own_tests, const Exercise& exercise, int steps,
                    const AuditTools& tools);

// Those of the steps done whose planted bugs the tests all miss. None while the tests are not green.
std::vector<int> steps_without_tests(const Snapshot& code, const Exercise& exercise, int steps_done,
                                     const AuditTools& tools);

struct Mutant {
  std::string file;
  int line = 0;
  std::string was;  // The line, before and after.
  std::string now;
  std::string text;      // The whole file, after.
  std::string reason{};  // Why no test can catch it, for a known equivalent.
  std::string function{};
  std::size_t offset = 0;
  bool never_runs = false;  // No test gets to its statement.
};

struct MutantReport {
  int caught = 0;
  std::vector<Mutant> missed;
  std::vector<Mutant> equivalent;
  Strings places_with_macros{};

  int tried() const { return caught + static_cast<int>(missed.size()); }
};

Mutant mutant_of(const std::string& file, const std::string& text, const Mutation& mutation);
// Changes src/ in one small way at a time, and sees whether the tests notice.
MutantReport hunt_mutants(const Snapshot& code, const Exercise& exercise, const AuditTools& tools);

// A function as it was in the starter and as it is today. One of the two may be absent.
struct Comparison {
  std::string name;
  std::string file;
  std::optional<Function> starter{};
  std::optional<Function> today{};
};

std::vector<Comparison> compare_complexity(const Snapshot& code, const Exercise& exercise,
                                           const CodeReader& reader);

struct VerifyOptions {
  bool is_strict = false;
  bool tries_mutants = false;
};

// What is wrong with an exercise; nothing when it can be trusted. docs/exercises.md lists what is proved.
Sentences problems_of(const Exercise& exercise, const Moves& moves, VerifyOptions options,
                      const AuditTools& tools);

// What stays open, because the exercise lacks an optional part.
Sentences what_cannot_be_proved_of(const Exercise& exercise);

}  // namespace kata
