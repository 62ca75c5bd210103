#include "adapters/cmake/cmake_survey.hpp"

#include <algorithm>
#include "adapters/cmake/cmake_build.hpp"
#include "adapters/cmake/cmake_settings.hpp"
#include "adapters/cmake/downloads.hpp"
#include "formats/workspace_format.hpp"

namespace kata {
namespace {

// Each is a line such as:   "quick" - A quick build
Names presets_in(const fs::path& root) {
  Names presets;
  for (const auto& line : lines_of(execute({.arguments = {"cmake", "--list-presets"}, .folder = root}).out)) {
    if (line.starts_with("  \"")) presets.push_back(text_before(text_after(line, "\""), "\""));
  }
  return presets;
}

}  // namespace

Project::Parts parts_of_a_cmake_project(const AdoptedFolder& folder, const Snapshot& code,
                                        const OnWait& on_wait) {
  Project::Parts parts{presets_in(folder.root)};
  CMakeBuild build(folder, BuildPlace::Purpose::verdicts, on_wait);
  if (build.configure(code, {})) return parts;
  const Snapshot tests = layout_of(code).test_code(code);
  for (const Target& target : build.chosen().targets()) {
    if (target.program && !within(tests, target.sources).empty()) parts.test_programs.push_back(target.name);
  }
  return parts;
}

Snapshot downloads_of_a_cmake_project(const AdoptedFolder& folder, const Snapshot& code,
                                      const OnWait& on_wait) {
  CMakeBuild build(folder, BuildPlace::Purpose::verdicts, on_wait);
  build.configure(code, {});
  Snapshot files;
  for (const auto& each : settings_noted_at(build.place()).downloads)
    files.merge(files_of_the_download(text_after(each, "=")));
  return files;
}

}  // namespace kata
