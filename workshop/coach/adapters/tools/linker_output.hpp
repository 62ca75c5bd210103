#pragma once

#include "model/run.hpp"
#include "model/snapshot.hpp"

namespace kata {

// The first error, with the files of the code that the linker names for it.
Failure link_error_in(const std::string& linker_output, const Snapshot& code);

}  // namespace kata
