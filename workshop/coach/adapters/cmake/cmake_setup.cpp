#include "adapters/cmake/cmake_setup.hpp"

#include <fmt/format.h>

#include "adapters/cmake/cmake_settings.hpp"
#include "adapters/cmake/object_files.hpp"
#include "adapters/os/installation.hpp"
#include "adapters/recipe/build_setup.hpp"
#include "adapters/tools/cmake_output.hpp"
#include "formats/workspace_format.hpp"
#include "model/code.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

// Each try may show more of what the project needs: a dependency can have dependencies.
constexpr int most_tries = 12;

const std::string replies = ".cmake/api/v1/reply";

bool holds_a_download(const std::string& path, const BuildPlace& place, const CMakeTrace& last,
                      const CMakeSettings& settings) {
  const std::string absolute = place.folder / path;
  if (includes(last.downloads, absolute)) return true;
  if (!last.has_external_projects && !last.builds_while_configuring && !settings.lets_cmake_download)
    return false;

  // Such a project downloads into folders of its own choosing, which its sources do not have.
  for (auto end = path.find('/'); end != std::string::npos; end = path.find('/', end + 1)) {
    const std::string folder = path.substr(0, end);
    if (includes({"CMakeFiles", ".cmake"}, file_name_of(folder))) return false;
    if (!exists(place.mirror.root() / folder)) return true;
  }
  return false;
}

// Returns the files that it has kept.
std::set<std::string> empty_the_folder(const BuildPlace& place, const CMakeSettings& settings) {
  std::set<std::string> kept = ObjectFiles(place.folder).files_to_keep();
  const CMakeTrace last = trace_at(place);
  const Paths paths = paths_below(place.folder);
  for (auto path = paths.rbegin(); path != paths.rend(); ++path) {
    if (holds_a_download(*path, place, last, settings)) kept.insert(place.folder / *path);
    std::error_code is_not_empty;
    if (!kept.contains(place.folder / *path)) remove(place.folder / *path, is_not_empty);
  }
  write_tree(place.folder / ".cmake/api/v1/query", {{"codemodel-v2", {}}, {"cmakeFiles-v1", {}}});
  return kept;
}

// file(COPY) gives a header a date that may be older than an object that has read its earlier text.
void date_the_new_files(const BuildPlace& place, const std::set<std::string>& kept) {
  const auto now = fs::file_time_type::clock::now();
  for (const auto& path : paths_below(place.folder)) {
    const fs::path file = place.folder / path;
    if (!kept.contains(file) && is_regular_file(symlink_status(file))) last_write_time(file, now);
  }
}

// With enable_testing() in a subfolder alone, CTest would find nothing from the top.
void lead_ctest_to_the_subfolders(const BuildPlace& place) {
  const std::string list = "CTestTestfile.cmake";
  std::map<fs::path, std::set<std::string>> subfolders;
  for (const auto& path : paths_below(place.folder)) {
    if (file_name_of(path) != list || path.starts_with("_deps/")) continue;
    for (fs::path folder = fs::path(path).parent_path(); !folder.empty(); folder = folder.parent_path())
      subfolders[folder.parent_path()].insert(fmt::format("subdirs([==[{}]==])", folder.filename().string()));
  }
  for (const auto& [folder, lines] : subfolders) {
    if (!exists(place.folder / folder / list))
      write_file(place.folder / folder / list, {joined({lines.begin(), lines.end()}, "\n")});
  }
}

}  // namespace

std::optional<Failure> configure_afresh(const BuildPlace& place, const Snapshot& code,
                                        const Cancellation& cancelled) {
  CMakeSettings settings = settings_noted_at(place);
  for (int tries = 1;; ++tries) {
    place.mirror.restore(code);
    const auto kept = empty_the_folder(place, settings);
    const Arguments tracing = {"--trace-expand", "--trace-format=json-v1",
                               "--trace-redirect=" + (place.notes / "trace").string()};
    const Outcome outcome =
        place.use_cmake(arguments_for(settings, place, manifest_of(code)) + tracing, {}, cancelled);

    const CMakeSettings tried =
        std::exchange(settings, settings_learned(settings, place, outcome, cancelled));
    note_settings(settings, place);
    if (settings != tried && tries < most_tries) continue;
    if (!outcome.succeeded()) {
      require_no_failed_download(outcome.out);
      return cmake_error_in(outcome.out);
    }
    lead_ctest_to_the_subfolders(place);
    date_the_new_files(place, kept);
    return std::nullopt;
  }
}

std::vector<Target> targets_at(const BuildPlace& place) {
  std::vector<fs::path> files = entries_of(place.folder / replies);
  std::sort(files.begin(), files.end());
  std::vector<Target> targets;
  for (const auto& file : files) {
    if (!file.filename().string().starts_with("target-")) continue;
    Target& target = targets.emplace_back(target_in(read_text(file).value_or("")));
    if (target.program) target.program = (place.folder / *target.program).lexically_normal();
  }
  return targets;
}

Paths cmake_inputs_at(const BuildPlace& place) {
  for (const auto& file : entries_of(place.folder / replies)) {
    if (file.filename().string().starts_with("cmakeFiles-"))
      return cmake_inputs_in(read_text(file).value_or(""));
  }
  return {};
}

CMakeTrace trace_at(const BuildPlace& place) {
  return cmake_trace_in(read_text(place.notes / "trace").value_or(""), place.mirror.root());
}

}  // namespace kata
