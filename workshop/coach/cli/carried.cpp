#include "cli/starting.hpp"

#include "adapters/git/git_ports.hpp"
#include "adapters/git/shared_files.hpp"
#include "adapters/os/machine.hpp"
#include "model/exercises/exercise.hpp"
#include "model/files/layout.hpp"
#include "model/files/snapshot.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

std::optional<fs::path> adopted_folder_called(const std::string& name) {
  const auto is_adopted = [](const fs::path& folder) {
    std::error_code unreadable;
    return exists(folder / Manifest::path, unreadable) && manifest_at(folder).kind != ProjectKind::recipe;
  };
  if (is_adopted(name)) return name;
  std::vector<fs::path> folders = {workspace_around_here().value_or(".")};
  for (const auto& folder : split(environment("KATA_PATH") + ":.", ':'))
    folders += entries_of(folder) + std::vector<fs::path>{folder};
  for (const auto& folder : folders) {
    if (is_adopted(folder) && (manifest_at(folder).exercise == name || folder.filename() == name))
      return folder;
  }
  return std::nullopt;
}

// A link to another of those files is sent as that file. Any other link stays one, which no room carries.
Snapshot read_to_send(const fs::path& root, const std::set<std::string>& shared) {
  Snapshot files;
  for (const auto& path : shared) {
    std::error_code leads_nowhere;
    const fs::path target = canonical(root / path, leads_nowhere);
    const bool leads_to_a_shared_file = shared.contains(target.lexically_relative(root));
    if (const auto file = read_file(leads_to_a_shared_file ? target : root / path)) files[path] = *file;
  }
  return files;
}

bool stays_at_home(const std::string& path) {
  return is_editor_litter(path) || contains("/" + path, "/.") || path.starts_with("dojo/");
}

// With those that it builds on.
void pack_exercise(const Catalogue& catalogue, const Exercise& exercise, Announcement& announcement) {
  if (catalogue.is_built_in(exercise)) return;
  const Git git = git_for_listing(canonical(catalogue.folder_of(exercise)));
  auto shared = SharedFiles(git).to_commit();
  Paths left_behind = SharedFiles(git).left_behind() + SharedFiles(git).ignored();
  std::ranges::copy_if(shared, std::back_inserter(left_behind), stays_at_home);
  std::erase_if(shared, stays_at_home);

  announcement.files.merge(moved_to(exercise.name + "/", read_to_send(git.root(), shared)));
  for (const auto& path : std::set(left_behind.begin(), left_behind.end()))
    announcement.left_behind.push_back(exercise.name + "/" + path);
  for (const auto& name : exercise.uses + split(exercise.shares_tests_of, ' '))
    pack_exercise(catalogue, catalogue.exercise(name), announcement);
}

fs::path unpacked(const std::string& room, const std::string& files_id) {
  fs::path folder = cache_folder() / "carried" / files_id;
  const FileLock lock(folder.string() + ".lock");
  if (mark_as_used(folder)) return folder;
  const TemporaryFolder draft = scratch_folder();
  write_tree(draft.path(), git_notice_board(room)->fetch_files(files_id, for_a_kata));
  for (const Exercise& exercise : Catalogue::with_those_in(draft.path()).contents().exercises) {
    if (!std::ranges::all_of(exercise.assets, stays_inside))
      throw Refusal(
          "the round's exercise was not unpacked, because an asset would lie outside the workspace: tell the "
          "facilitator");
  }
  rename(draft.path(), folder);
  return folder;
}

}  // namespace

void pack(const std::string& exercise_or_folder, Announcement& announcement) {
  const Catalogue catalogue;
  if (const auto folder =
          catalogue.has(exercise_or_folder) ? std::nullopt : adopted_folder_called(exercise_or_folder)) {
    const LocalWorkspace local(*folder);
    const Manifest& manifest = local.workspace().manifest;
    if (!local.git().has_repository())
      throw Error(local.root().string() + " is not adopted on this laptop: run " +
                  spelling()("start --here") + " there");
    announcement.exercise = manifest.exercise;
    announcement.carries = Round::Carries::folder;
    announcement.files = read_to_send(local.root(), SharedFiles(local.git()).to_commit());
    Manifest for_pairs = manifest.with_pair("");
    if (for_pairs.folder.empty())
      for_pairs.folder = folder_name_for_the_build(local.root(), announcement.files);
    announcement.files[Manifest::path] = {for_pairs.text()};
    announcement.left_behind = local.workspace().disk.left_behind();
    announcement.downloads =
        OpenWorkspace({}, *folder).project().downloads_for(local.workspace().disk.inputs());
    return;
  }
  const Exercise exercise = catalogue.exercise(exercise_or_folder);
  announcement.exercise = exercise.name;
  if (!announcement.time_left && exercise.minutes > 0)
    announcement.time_left = std::chrono::minutes(exercise.minutes);
  pack_exercise(catalogue, exercise, announcement);
  if (!announcement.files.empty()) announcement.carries = Round::Carries::exercises;
}

void pack_again(const std::string& exercise, Announcement& announcement) {
  const Catalogue catalogue;
  if (catalogue.has(exercise)) pack_exercise(catalogue, catalogue.exercise(exercise), announcement);
  if (announcement.files.empty())
    warn("The pairs keep " + exercise + " as it was announced, because it is not in KATA_PATH here.");
  else
    announcement.carries = Round::Carries::exercises;
}

bool take_corrections(const Workspace& workspace, const std::string& room, const Round& round) {
  const std::string noted = trimmed(body_of_note(workspace.notes.read(round_files_note)));
  if (noted.empty() || noted == round.files_id || round.carries != Round::Carries::exercises ||
      round.exercise != workspace.manifest.exercise)
    return false;
  // First fetch them: without a network, the workspace keeps the exercise that it has.
  unpacked(room, round.files_id);
  workspace.notes.write(round_files_note, as_a_note(round.files_id + "\n"));
  return true;
}

Catalogue catalogue_with_round_files(const std::string& room, const std::string& files_id) {
  return Catalogue::with_those_in(unpacked(room, files_id));
}

Catalogue catalogue_for(const LocalWorkspace& local) {
  const std::string files_id = trimmed(body_of_note(local.workspace().notes.read(round_files_note)));
  return is_commit_id(files_id) ? catalogue_with_round_files(local.room().address(), files_id) : Catalogue();
}

}  // namespace kata
