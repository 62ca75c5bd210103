#pragma once

#include "adapters/os/process.hpp"
#include "model/files/snapshot.hpp"
#include "model/verdict/run.hpp"

namespace kata {

// What a project's build has printed, with the project's own paths relative.

Failure cmake_error_in(const std::string& output);

// Those of a compiler or a linker. Empty when the build stopped at another step.
std::vector<Failure> build_errors_in(const std::string& output, const Snapshot& code);

std::string last_lines_of_a_build(const std::string& output);
// For a configuring or a build that failed. Throws Error if that is no fault of the code.
void require_no_trouble_with_the_machine(const Outcome& outcome);

}  // namespace kata
