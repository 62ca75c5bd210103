#include "adapters/cmake/downloads.hpp"

#include <fmt/format.h>

#include "adapters/os/installation.hpp"
#include "adapters/os/process.hpp"
#include "adapters/os/system_clock.hpp"
#include "model/round_files.hpp"
#include "text/columns.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

// Those that follow are for the project's build, and not for the download.
Pieces download_arguments_of(const Dependency& dependency) {
  Pieces arguments = dependency.arguments;
  arguments.erase(std::find(arguments.begin(), arguments.end(), "FIND_PACKAGE_ARGS"), arguments.end());
  std::erase_if(arguments, [](const auto& word) {
    return includes({"OVERRIDE_FIND_PACKAGE", "SYSTEM", "EXCLUDE_FROM_ALL"}, word);
  });
  return arguments;
}

std::string reason_in(const std::string& output) {
  for (const auto& line : lines_of(output)) {
    if (contains_any(line, {"fatal: ", "status_string: ", "does not match"}))
      return clipped(trimmed(line), 200);
  }
  return clipped(on_one_line(text_after(output, "CMake Error")), 200);
}

}  // namespace

fs::path download_folder_of(const std::string& key) { return cache_folder() / "downloads" / key; }

Snapshot files_of_the_download(const std::string& key) {
  const fs::path folder = weakly_canonical(download_folder_of(key));
  Snapshot files;
  for (const auto& path : paths_below(folder)) {
    std::error_code leads_nowhere;
    const fs::path target = canonical(folder / path, leads_nowhere);
    if (!stays_inside(path) || !target.string().starts_with(folder.string() + "/")) continue;
    if (auto file = read_file(target)) files[path] = std::move(*file);
  }
  return moved_to(key + "/", files);
}

void keep_as_downloads(const Snapshot& files) {
  const TemporaryFolder draft = scratch_folder();
  write_tree(draft.path(), files);
  for (const fs::path& unpacked : entries_of(draft.path())) {
    const fs::path folder = download_folder_of(unpacked.filename());
    const FileLock lock(folder.string() + ".lock");
    if (is_directory(unpacked) && !mark_as_used(folder)) rename(unpacked, folder);
  }
}

fs::path download(const Dependency& dependency, const OnWait& on_wait, const Cancellation& cancelled) {
  fs::path folder = download_folder_of(dependency.key());
  const FileLock lock(folder.string() + ".lock", std::chrono::minutes(30), on_wait);
  if (mark_as_used(folder)) return folder;

  const std::string notice = "Downloading " + dependency.name + ", once for this laptop";
  on_wait(notice + "…");
  const TemporaryFolder draft = scratch_folder();
  const Outcome outcome =
      execute({.arguments = {"cmake", "-DKATA_FOLDER=" + (draft.path() / "files").string(),
                             "-DKATA_ARGUMENTS=" + joined(download_arguments_of(dependency), ";"), "-P",
                             data_folder() / "workshop/coach/files/adoption/download.cmake"},
               .folder = draft.path(),
               .set = {"LC_MESSAGES=C", "GIT_TERMINAL_PROMPT=0"},
               .unset = {"MAKEFLAGS="},
               .timeout = std::chrono::minutes(20),
               .cancelled = telling_how_long(notice, on_wait, cancelled)});
  if (!outcome.succeeded())
    throw Error(
        fmt::format("{} could not be downloaded ({}): check the network and try again, or join a round that "
                    "carries this kata",
                    dependency.name, reason_in(outcome.out + outcome.err)));
  remove_all(draft.path() / "files/.git");
  rename(draft.path() / "files", folder);
  return folder;
}

}  // namespace kata
