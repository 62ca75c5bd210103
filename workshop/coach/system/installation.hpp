#pragma once

#include <string>

#include "system/files.hpp"

namespace kata {

fs::path this_program();
// The checkout or installation that this program belongs to: exercises, template, pages.
fs::path data_folder();
// Throws Error when the file is missing from there.
std::string data_text(const std::string& path);
// Shared by all of a user's workspaces, and safe to delete.
fs::path cache_folder();

// A command line that runs this program from the current folder: "kata undo 7", "./kata undo 7".
std::string kata_command(const std::string& arguments);
// The command that installs what is missing.
std::string setup_command();

}  // namespace kata
