#pragma once

#include <memory>

#include "adapters/os/files.hpp"
#include "ports/project.hpp"

namespace kata {

// Runs the command of an adopted folder's kata.toml, in that folder. The command does its own building.
std::unique_ptr<Project> command_project(fs::path folder);

}  // namespace kata
