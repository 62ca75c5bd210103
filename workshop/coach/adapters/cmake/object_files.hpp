#pragma once

#include <functional>
#include <set>

#include "adapters/os/files.hpp"
#include "formats/cmake_replies.hpp"

namespace kata {

// The objects of a CMake build. They are all that survives when it is configured afresh, since the compiler
// has listed beside each one what it read.
class ObjectFiles {
 public:
  explicit ObjectFiles(const fs::path& build_folder);

  // With their lists, and with Ninja's record of them.
  std::set<std::string> files_to_keep() const;

  // As absolute paths, for the objects that were compiled since then.
  std::set<std::string> files_read_since(fs::file_time_type time) const;

  // Removes each for which that is true of the files that it has read.
  void remove_if(const std::function<bool(const Paths&)>& is_out_of_date) const;

 private:
  fs::path folder_;
  std::vector<ObjectFile> objects_;
};

}  // namespace kata
