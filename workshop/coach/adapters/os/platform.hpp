#pragma once

#include <string>

#include "adapters/os/files.hpp"

// What differs between Linux and macOS.

namespace kata {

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
