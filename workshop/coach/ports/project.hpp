#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/error.hpp"
#include "model/files/layout.hpp"
#include "model/files/snapshot.hpp"
#include "model/source/source.hpp"
#include "model/verdict/verdict.hpp"

namespace kata {

struct RunOptions {
  Duration timeout = std::chrono::seconds(5);
  std::string folder{};  // Where the tests run; by default, in a copy of the code.
  std::string only{};    // Part of the names of the tests to run.
  TestNames left_out{};
  TestNames chosen{};  // Whole names. If there are any, `only` is merely what they are called together.
  int fault = -1;      // What the program finds in KATA_FAULT.
  bool needs_only_the_verdict = false;
  Cancellation cancelled{};
};

// The tests of a snapshot, which no later save can disturb. Threads may run one program at once.
class TestProgram {
 public:
  virtual ~TestProgram() = default;

  // Why it did not build; empty if it did.
  virtual const std::vector<Failure>& errors() const = 0;
  virtual Run run(const RunOptions& options) const = 0;
};

// Trouble with the machine is no verdict: it is thrown as an Error. Threads may share one runner.
class TestRunner {
 public:
  virtual ~TestRunner() = default;

  virtual std::unique_ptr<TestProgram> build(const Snapshot& code, const Cancellation& cancelled) const = 0;

  // What a green on this code does not prove, if there is anything unusual.
  enum class Caveat { none, checks_cannot_run, checks_are_off, only_an_exit_code };
  virtual Caveat caveat_for(const Snapshot& /*code*/) const { return Caveat::none; }

  // Whether a file has changed that the last build read and that no snapshot holds, such as a header outside
  // the workspace.
  virtual bool has_other_inputs_changed() const { return false; }

  // Uses idle time to make the next build of such code quicker. It changes no verdict.
  virtual void look_ahead(const Snapshot& /*code*/, const Cancellation& /*cancelled*/) const {}

  // Results that come sooner than a run's, and that only a run can confirm. Nothing if there is no such
  // shortcut.
  virtual std::optional<Run> first_results(const Snapshot& /*code*/, const RunOptions& /*options*/) const {
    return std::nullopt;
  }

  // Compiles code that may be saved soon, so that build() has less to do. It never runs any of it.
  virtual void build_ahead(const Snapshot& /*code*/, const Cancellation& /*cancelled*/) const {}

  Run run(const Snapshot& code, const RunOptions& options = {}) const {
    return build(code, options.cancelled)->run(options);
  }
};

// Understands C++. Not every installation has one; without it, reading throws Error with the remedy.
class CodeReader {
 public:
  virtual ~CodeReader() = default;

  virtual bool can_read_code() const = 0;
  // An outline of each C++ file of the code that is below `folder`. In an adopted folder, "src/" stands for
  // its production code.
  virtual Outlines outlines_of(const Snapshot& code, const std::string& folder) const = 0;
};

inline Refusal unknown_build() {
  return Refusal(
      "this needs to know how the code is compiled, and kata.toml has only a command: it works on a CMake "
      "project that is adopted without one");
}

// How a workspace is built, tested, read and measured. There is one for each ProjectKind.
class Project : public TestRunner, public CodeReader {
 public:
  // Without this it cannot run only some tests, measure coverage, or read its code.
  virtual bool knows_how_code_is_compiled() const { return true; }
  virtual Duration usual_timeout() const { return RunOptions().timeout; }
  virtual Coverage coverage_of(const Snapshot& code, Duration timeout) const = 0;

  // What a pair could choose among, in place of the whole project. It may have to download dependencies.
  struct Parts {
    Names presets{};
    Names test_programs{};
  };
  virtual Parts parts_of(const Snapshot& /*code*/) const { return {}; }

  // The dependencies that this laptop has downloaded for that code, each in a folder that is named by its
  // key.
  virtual Snapshot downloads_for(const Snapshot& /*code*/) const { return {}; }

  // The next run of that code builds it from nothing.
  virtual void forget_builds(const Snapshot& /*code*/) {}

  // Stores what helps an editor, or makes a later build quicker. It changes no verdict.
  virtual void prepare_for_edits(const Snapshot& /*code*/, const Cancellation& /*cancelled*/) const {}
};

}  // namespace kata
