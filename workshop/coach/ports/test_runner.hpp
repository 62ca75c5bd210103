#pragma once

#include <memory>
#include <string>
#include <vector>

#include "model/error.hpp"
#include "model/files/snapshot.hpp"
#include "model/verdict/run.hpp"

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

}  // namespace kata
