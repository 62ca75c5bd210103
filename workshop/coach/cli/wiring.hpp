#pragma once

#include <optional>
#include <vector>

#include "cli/invocation.hpp"
#include "loop/session.hpp"
#include "system/checks.hpp"

// What several commands set up in the same way.
namespace kata {

// --tcr and --timeout.
std::vector<Parameter> loop_parameters();
Session session_in(const Workspace& workspace, const Invocation& invocation);

// Says so first, when it has to precompile.
TestRunner runner_for(const Exercise& exercise);

// Throws Error when the workspace's exercise is not in the catalogue.
Exercise exercise_of(const Workspace& workspace);

// Runs the step checks on the code as it is now, and notes the progress in the journal.
Assessment assess_now(const Workspace& workspace, const Exercise& exercise);
// The same, but code that does not compile stands where it last stood.
Progress progress_now(const Workspace& workspace, const Exercise& exercise);

}  // namespace kata
