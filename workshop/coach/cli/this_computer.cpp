#include "cli/this_computer.hpp"

#include "adapters/cmake/cmake_text.hpp"
#include "adapters/exercises/workspace_files.hpp"
#include "adapters/git/adoption.hpp"
#include "adapters/git/git_notice_board.hpp"
#include "adapters/git/remote.hpp"
#include "adapters/os/installation.hpp"
#include "cli/open_exercise.hpp"

namespace kata {

std::optional<std::string> ThisComputer::dojo() const {
  const bool is_in_checkout = exists(data_folder() / "Makefile") &&
                              !relative(fs::current_path(), data_folder()).string().starts_with("..");
  return is_in_checkout ? std::optional(data_folder() / "dojo") : std::nullopt;
}

std::optional<Manifest> ThisComputer::manifest_in(const std::string& folder) const {
  return exists(folder / fs::path(Manifest::path)) ? std::optional(manifest_at(folder)) : std::nullopt;
}

std::optional<std::string> ThisComputer::cmake_project_in(const std::string& folder) const {
  const auto text = read_text(folder + "/CMakeLists.txt");
  return text ? std::optional(project_name_in(*text)) : std::nullopt;
}

std::unique_ptr<OpenWorkspace> ThisComputer::open(const std::string& folder, const Manifest& manifest) {
  if (manifest.kind == ProjectKind::recipe) {
    Git(canonical(fs::path(folder))).initialize();
  } else {
    begin_adoption(fs::canonical(folder), manifest.exercise);
  }
  return std::make_unique<LocalWorkspace>(folder, manifest, warn);
}

std::unique_ptr<OpenWorkspace> ThisComputer::create(const std::string& folder, const Manifest& manifest) {
  fs::create_directories(folder);
  if (manifest.kind != ProjectKind::recipe) begin_in_a_new_folder(fs::canonical(folder));
  return open(folder, manifest);
}

std::unique_ptr<Exercises> ThisComputer::exercises() const { return std::make_unique<Catalogue>(); }

std::unique_ptr<Exercises> ThisComputer::exercises_of(const Round& round, const std::string& room) const {
  return std::make_unique<Catalogue>(catalogue_with_round_files(room, round.files_id));
}

std::string ThisComputer::address_of(const std::string& typed) const { return remote_address(typed); }

std::unique_ptr<NoticeBoard> ThisComputer::notice_board_of(const std::string& room) {
  return std::make_unique<GitNoticeBoard>(room);
}

bool ThisComputer::has_branch(const std::string& room, const std::string& branch) const {
  const TemporaryFolder nowhere = scratch_folder();
  return !refs_in_remote(Git(nowhere.path()), remote_address(room), {"refs/heads/" + branch}).empty();
}

Lines furnish_workspace(const fs::path& root, const Spelling& kata) {
  const LocalWorkspace local(root);
  if (local.workspace().manifest.kind != ProjectKind::recipe) return {};
  const auto work = [&] {
    const Exercise exercise = exercise_of(local);
    furnish(local.root(), exercise, catalogue_for(local).folder_of(exercise));
    project_of(local, exercise)->prepare_for_edits(local.workspace().disk.inputs(), {});
  };
  const auto error = error_from(work, kata);
  return error ? Lines{{"Warning: " + error->words, Tone::amber}} : Lines{};
}

}  // namespace kata
