#pragma once

#include <optional>

#include "adapters/cmake/build_place.hpp"
#include "formats/cmake_replies.hpp"
#include "formats/cmake_trace.hpp"
#include "model/run.hpp"

namespace kata {

// Configures a project from nothing, keeping only its objects and what it has downloaded. Returns CMake's
// error, if any. Throws Error when the machine is at fault, as when a download fails.
std::optional<Failure> configure_afresh(const BuildPlace& place, const Snapshot& code,
                                        const Cancellation& cancelled);

// These ask what the last configuring has left.
std::vector<Target> targets_at(const BuildPlace& place);
Paths cmake_inputs_at(const BuildPlace& place);
CMakeTrace trace_at(const BuildPlace& place);

}  // namespace kata
