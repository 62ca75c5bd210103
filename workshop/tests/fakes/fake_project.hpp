#pragma once

#include "fakes/fake_runner.hpp"
#include "model/error.hpp"
#include "ports/project.hpp"

namespace kata {

// It builds as the fake runner does, and cannot measure.
class FakeProject : public Project {
 public:
  bool knows_how_code_is_compiled() const override { return false; }
  bool can_read_code() const override { return false; }
  Outlines outlines_of(const Snapshot& /*code*/, const std::string& /*folder*/) const override {
    throw unknown_build();
  }
  Coverage coverage_of(const Snapshot& /*code*/, Duration /*timeout*/) const override {
    throw unknown_build();
  }
  std::unique_ptr<TestProgram> build(const Snapshot& code, const Cancellation& cancelled) const override {
    return runner_.build(code, cancelled);
  }

 private:
  FakeRunner runner_;
};

}  // namespace kata
