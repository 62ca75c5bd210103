#pragma once

#include "model/run.hpp"
#include "model/snapshot.hpp"

namespace kata {

// What a project's build has printed, with the project's own paths relative.

Failure cmake_error_in(const std::string& output);

// Those of a compiler or a linker. Empty when the build stopped at another step.
std::vector<Failure> build_errors_in(const std::string& output, const Snapshot& code);

}  // namespace kata
