#pragma once

#include <optional>

#include "model/layout.hpp"
#include "model/snapshot.hpp"

namespace kata {

// The files that a room carries for a round. Anyone in the room may have written them.

struct Packed {
  std::string path;
  std::size_t size = 0;
  bool is_a_plain_file = true;
};

struct Limits {
  std::size_t files;
  std::size_t bytes;
  std::string words;
  bool takes_any_file = false;  // Links and large files too.
};
inline const Limits for_a_kata{most_files_in_a_kata, largest_kata, limits_of_a_kata};
inline const Limits for_downloads{6000, std::size_t{100} << 20U, "6,000 files and 100 MiB", true};

// Whether a path stays inside the folder that it is relative to, and out of git's own files.
bool stays_inside(const std::string& path);

// Why they are not to be sent or unpacked, if they are not.
std::optional<std::string> problem_with_round_files(const std::vector<Packed>& files,
                                                    const Limits& limits = for_a_kata);
std::vector<Packed> packing_list_of(const Snapshot& files);

}  // namespace kata
