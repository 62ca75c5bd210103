#pragma once

#include <memory>

#include "adapters/os/file_lock.hpp"
#include "model/exercise.hpp"
#include "ports/project.hpp"

namespace kata {

// The one place that turns a kind of project into an object. `timeout` is for tests that a build runs.
std::unique_ptr<Project> project_for(const Manifest& manifest, const fs::path& root, const Exercise& exercise,
                                     Duration timeout, const OnWait& on_wait);

}  // namespace kata
