#include "adapters/cmake/cmake_project.hpp"

#include <fmt/format.h>

#include "adapters/os/machine.hpp"
#include "adapters/os/process.hpp"
#include "adapters/os/waiting.hpp"
#include "model/exercises/exercise.hpp"
#include "model/files/layout.hpp"
#include "model/files/snapshot.hpp"

namespace kata {
namespace {

bool is_a_keyword(const std::string& word) {
  const bool is_in_capitals = word.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ5_") == std::string::npos;
  return is_in_capitals && (contains(word, "_") || includes({"URL", "COMMAND", "SYSTEM", "NETRC"}, word));
}

bool is_about_the_download(const std::string& keyword) {
  return includes({"URL", "GIT", "TLS", "HTTP", "NETRC"}, text_before(keyword, "_")) ||
         includes({"DOWNLOAD_NAME", "DOWNLOAD_NO_EXTRACT"}, keyword);
}

std::string reason_in(const std::string& output) {
  for (const auto& line : lines_of(output)) {
    if (contains_any(line, {"fatal: ", "status_string: ", "does not match"}))
      return clipped(trimmed(line), 200);
  }
  return clipped(on_one_line(text_after(output, "CMake Error")), 200);
}

fs::path download_folder_of(const std::string& key) { return cache_folder() / "downloads" / key; }

}  // namespace

Strings Dependency::download_arguments() const {
  Strings kept;
  bool keeps = false;
  for (const auto& word : arguments) {
    const bool is_a_tag = !kept.empty() && kept.back() == "GIT_TAG";
    if (is_a_keyword(word) && !is_a_tag) keeps = is_about_the_download(word);
    if (keeps) kept.push_back(word);
  }
  return kept;
}

std::string Dependency::key() const {
  return as_exercise_name(name) + "-" + digest(joined(download_arguments(), "\n"));
}

Snapshot files_of_the_download(const fs::path& folder) {
  Snapshot files;
  for (const auto& path : paths_below(folder)) {
    auto file = stays_inside(path) ? read_file(folder / path) : std::nullopt;
    if (file && file->kind == File::Kind::too_large) file = {read_text(folder / path).value()};
    if (file) files[path] = std::move(*file);
  }
  return moved_to(folder.filename().string() + "/", files);
}

void keep_as_downloads(const Snapshot& files) {
  const TemporaryFolder draft = scratch_folder();
  // Backwards, so that nothing is written through a link that came with the files.
  for (auto file = files.rbegin(); file != files.rend(); ++file)
    write_file(draft.path() / file->first, file->second);
  for (const fs::path& unpacked : entries_of(draft.path())) {
    const fs::path folder = download_folder_of(unpacked.filename());
    const FileLock lock(folder.string() + ".lock");
    if (is_directory(symlink_status(unpacked)) && !mark_as_used(folder)) rename(unpacked, folder);
  }
}

fs::path download(const Dependency& dependency, bool even_if_it_is_there) {
  fs::path folder = download_folder_of(dependency.key());
  const FileLock lock(folder.string() + ".lock", std::chrono::minutes(30));
  const bool is_there = mark_as_used(folder);
  if (is_there && !even_if_it_is_there) return folder;

  const TemporaryFolder draft = scratch_folder();
  const Outcome outcome =
      execute({.arguments = {"cmake", "-DKATA_FOLDER=" + (draft.path() / "files").string(),
                             "-DKATA_ARGUMENTS=" + joined(dependency.download_arguments(), ";"), "-P",
                             data_folder() / "workshop/coach/files/adoption/download.cmake"},
               .folder = draft.path(),
               .set = {"LC_MESSAGES=C", "GIT_TERMINAL_PROMPT=0"},
               .unset = {"MAKEFLAGS="},
               .timeout = std::chrono::minutes(20),
               .ends_with_the_coach = true});
  if (!outcome.succeeded() && is_there) return folder;
  if (!outcome.succeeded())
    throw Error(
        fmt::format("{} could not be downloaded ({}): check the network and try again, or join a round that "
                    "carries this kata",
                    dependency.name, reason_in(outcome.out + outcome.err)));

  remove_all(draft.path() / "files/.git");
  if (is_there) rename(folder, draft.path() / "old");
  rename(draft.path() / "files", folder);
  return folder;
}

}  // namespace kata
