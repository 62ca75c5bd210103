#pragma once

#include "fakes/fake_runner.hpp"
#include "model/error.hpp"
#include "ports/project.hpp"

namespace kata {

// It builds as the fake runner does, and cannot measure.
class FakeProject : public Project {
 public:
  Abilities abilities() const override { return {.knows_how_code_is_compiled = false}; }
  const TestRunner& runner() const override { return runner_; }
  const CodeReader& reader() const override { throw Refusal("a fake project has no compiler"); }
  Coverage coverage_of(const Snapshot& /*code*/, Duration /*timeout*/) const override {
    throw Refusal("a fake project has no compiler");
  }
  void forget_builds(const Snapshot& /*code*/) override {}
  void prepare_for_edits(const Snapshot& /*code*/, const Cancellation& /*cancelled*/) const override {}

 private:
  FakeRunner runner_;
};

}  // namespace kata
