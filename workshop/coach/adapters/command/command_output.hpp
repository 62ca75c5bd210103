#pragma once

#include "adapters/os/process.hpp"
#include "model/run.hpp"
#include "model/snapshot.hpp"

namespace kata {

// What a command's end and output add to the run that its reports describe. They can only make it worse.
// The project's own paths are relative, and the whole output is in `outcome.out`.
Run with_the_commands_end(Run reported, const Outcome& outcome, const Snapshot& code);

}  // namespace kata
