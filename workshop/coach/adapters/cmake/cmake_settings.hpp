#pragma once

#include "adapters/cmake/build_place.hpp"
#include "model/names.hpp"

namespace kata {

// What the coach has learned of a project by configuring it, and tells CMake the next time.
struct CMakeSettings {
  bool needs_make = false;           // Ninja is quicker, but cannot build every project.
  bool has_own_sanitizer = false;    // Or links statically. Ours would clash with either.
  bool lets_cmake_download = false;  // For a dependency that the coach cannot keep in its cache.
  Pieces stand_ins{};  // As "NAME:PACKAGE:MAJOR_VERSION", for workshop/coach/files/adoption/stand_ins.cmake.
  Pieces downloads{};  // As "NAME=KEY".

  bool operator==(const CMakeSettings&) const = default;
};

CMakeSettings settings_noted_at(const BuildPlace& place);
void note_settings(const CMakeSettings& settings, const BuildPlace& place);

// Those with which CMake configures the project.
Arguments arguments_for(const CMakeSettings& settings, const BuildPlace& place, const Manifest& manifest);

// From how configuring with the `tried` ones went. It downloads what is missing.
CMakeSettings settings_learned(const CMakeSettings& tried, const BuildPlace& place, const Outcome& outcome,
                               const Cancellation& cancelled);

// For downloads that a project makes by itself. Throws Error, since that is no fault of the code.
void require_no_failed_download(const std::string& output);

}  // namespace kata
