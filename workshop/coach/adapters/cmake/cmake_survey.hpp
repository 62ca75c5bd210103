#pragma once

#include "adapters/cmake/adopted_folder.hpp"
#include "adapters/os/file_lock.hpp"
#include "ports/project.hpp"

namespace kata {

// Both configure the project, which its first run then need not do. They throw Error when a download fails.
Project::Parts parts_of_a_cmake_project(const AdoptedFolder& folder, const Snapshot& code,
                                        const OnWait& on_wait);
Snapshot downloads_of_a_cmake_project(const AdoptedFolder& folder, const Snapshot& code,
                                      const OnWait& on_wait);

}  // namespace kata
