#pragma once

#include <optional>

#include "model/coverage.hpp"
#include "model/names.hpp"
#include "ports/code_reader.hpp"
#include "ports/test_runner.hpp"

namespace kata {

// How a workspace is built, tested and measured. There is one for each ProjectKind.
class Project {
 public:
  struct Abilities {
    // Without this it cannot run only some tests, measure coverage, or read its code.
    bool knows_how_code_is_compiled = true;
    Duration usual_timeout = RunOptions().timeout;
  };

  virtual ~Project() = default;

  virtual Abilities abilities() const { return {}; }
  virtual const TestRunner& runner() const = 0;

  // These two throw Refusal, with the reason, when it does not know how its code is compiled.
  virtual const CodeReader& reader() const = 0;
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
  virtual void forget_builds(const Snapshot& code) = 0;

  // Stores what helps an editor, or makes a later build quicker. It changes no verdict.
  virtual void prepare_for_edits(const Snapshot& code, const Cancellation& cancelled) const = 0;
};

}  // namespace kata
