#pragma once

#include <string>

#include "adapters/os/files.hpp"
#include "text/text.hpp"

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

// The rest differs between Linux and macOS.

// Whether a process has the file open, or a git is running in one of the folders.
bool may_be_held(const fs::path& file, const std::vector<fs::path>& folders);

// While this exists, programs that this thread starts are loaded at fixed addresses. AddressSanitizer from
// before clang 18 crashes at random on kernels that shuffle them widely.
class FixedAddresses {
 public:
  FixedAddresses();
  FixedAddresses(const FixedAddresses&) = delete;
  FixedAddresses& operator=(const FixedAddresses&) = delete;
  ~FixedAddresses();

 private:
  [[maybe_unused]] int before_ = 0;
};

// Changes when this process's surroundings do in a way that decides whether the sanitizers can run.
std::string conditions_for_sanitizers();

}  // namespace kata
