#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/files/names.hpp"
#include "model/files/snapshot.hpp"
#include "model/source/outline.hpp"
#include "model/verdict/run.hpp"
#include "ports/test_runner.hpp"

namespace kata {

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
