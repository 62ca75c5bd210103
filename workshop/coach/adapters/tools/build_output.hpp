#pragma once

#include <string>
#include <vector>

#include "adapters/os/process.hpp"
#include "model/files/snapshot.hpp"
#include "model/verdict/run.hpp"

namespace kata {

// Each is placed in the pair's own code, even when it arose inside a template. A warning is one line. An
// error has a further line for each of its first notes on that code.
std::vector<Failure> errors_in(const std::string& compiler_output);
std::vector<Failure> warnings_in(const std::string& compiler_output);

// Whether a compiler or linker failed for a reason that no edit would fix.
bool blames_the_machine(const std::string& output);
// The files in a rule for make, as a compiler writes it.
Paths dependencies_in(const std::string& rule);

// The first error, with the files of the code that the linker names for it.
Failure link_error_in(const std::string& linker_output, const Snapshot& code);

// What a project's build has printed, with the project's own paths relative.

Failure cmake_error_in(const std::string& output);

// Those of a compiler or a linker. Empty when the build stopped at another step.
std::vector<Failure> build_errors_in(const std::string& output, const Snapshot& code);

std::string last_lines_of_a_build(const std::string& output);
// For a configuring or a build that failed. Throws Error if that is no fault of the code.
void require_no_trouble_with_the_machine(const Outcome& outcome);

}  // namespace kata
