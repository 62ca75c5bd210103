#pragma once

#include "adapters/cmake/build_place.hpp"
#include "adapters/cmake/object_files.hpp"
#include "adapters/cmake/preambles.hpp"
#include "adapters/tools/outside_files.hpp"
#include "model/reconfiguring.hpp"

namespace kata {

// The record of what CMake and the compiler have read in one build folder. It is kept in that build's notes.
// Each `began` is when the reading began: a file that was saved since then counts as changed.
class FilesRead {
 public:
  explicit FilesRead(const BuildPlace& place) : place_(place) {}

  // Takes up what an earlier command has noted.
  void recall();

  void note_files_shown(const Snapshot& shown, const Snapshot& code, fs::file_time_type began);
  void note_what_cmake_read(const Snapshot& code, fs::file_time_type began);
  void note_what_the_compiler_read(const ObjectFiles& objects, const Preambles& preambles,
                                   const Snapshot& code, fs::file_time_type began);

  LastConfiguration last_configuration() const;
  Paths by_cmake() const { return place_.lines_of_note("read-by-cmake"); }
  Paths by_the_compiler() const { return place_.lines_of_note("compiled"); }
  const OutsideFiles& outside() const { return outside_; }

 private:
  void note_files_read(const Paths& absolute_paths, const Snapshot& code, fs::file_time_type began);

  const BuildPlace& place_;
  OutsideFiles outside_;
};

}  // namespace kata
