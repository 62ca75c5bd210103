#pragma once

#include <string>

#include "adapters/os/files.hpp"
#include "text/command_line.hpp"

namespace kata {

fs::path this_program();
// The checkout or installation that this program belongs to: exercises, template, pages.
fs::path data_folder();
// Throws Error when the file is missing from there.
std::string data_text(const std::string& path);
// Shared by all of a user's workspaces, and safe to delete.
fs::path cache_folder();
// For work in progress. It is in the cache, so that files can be moved from one to the other.
TemporaryFolder scratch_folder();
// Puts on the PATH the tools that came with this program, if they are from a conda environment. A PATH that
// has them already keeps its order.
void use_own_tools();

// How to run this program from the current folder.
Spelling spelling();
// The command that installs what is missing.
std::string setup_command();

}  // namespace kata
