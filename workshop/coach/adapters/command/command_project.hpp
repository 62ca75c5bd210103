#pragma once

#include <memory>

#include "adapters/os/files.hpp"
#include "adapters/os/process.hpp"
#include "model/files/snapshot.hpp"
#include "model/verdict/verdict.hpp"
#include "ports/project.hpp"

namespace kata {

// What a command's end and output add to the run that its reports describe. They can only make it worse.
// The project's own paths are relative, and the whole output is in `outcome.out`.
Run with_the_commands_end(Run reported, const Outcome& outcome, const Snapshot& code);

// Runs the command of an adopted folder's kata.toml, in that folder. The command does its own building.
std::unique_ptr<Project> command_project(fs::path folder);

}  // namespace kata
