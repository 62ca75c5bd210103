#include "adapters/exercises/catalogue.hpp"
#include "adapters/git/adoption.hpp"
#include "adapters/git/remote.hpp"
#include "adapters/os/installation.hpp"
#include "cli/starting.hpp"

namespace kata {
namespace {

bool is_workspace_for(const fs::path& folder, const std::string& exercise, const StartOptions& options) {
  if (!exists(folder / Manifest::path)) return false;
  const Manifest found = manifest_at(folder);
  return found.exercise == exercise && !found.pair.empty() &&
         lowercase(options.pair.value_or(found.pair)) == lowercase(found.pair);
}

fs::path folder_to_start_in(const std::string& exercise, const StartOptions& options) {
  if (options.folder) return *options.folder;
  const auto around = workspace_around_here();
  if (around && is_workspace_for(*around, exercise, options)) return *around;

  const fs::path here = around ? around->parent_path() : fs::current_path();
  const bool is_in_checkout = exists(data_folder() / "Makefile") &&
                              !relative(fs::current_path(), data_folder()).string().starts_with("..");
  fs::path usual = (is_in_checkout ? data_folder() / "dojo" : here) / flattened(exercise);
  if (!options.pair || is_workspace_for(usual, exercise, options)) return usual;
  const fs::path own = usual.string() + "-" + *options.pair;
  return has_files(usual) || has_files(own) ? own : usual;
}

Started reopen(const fs::path& root, const StartOptions& options) {
  if (!options.remote && !options.keeps_journal_private) return {root, "Reopened"};
  Desk desk(root);
  return {
      root, "Reopened",
      adopt_workspace(desk.workspace(), desk.room(), pairing_in(options, desk.workspace().manifest.pair))};
}

// What a workspace is made from.
struct Source {
  Manifest manifest;
  Snapshot files{};
};

// A folder that the partner has adopted is known only to the room.
bool is_the_partners_own(const StartOptions& options) {
  if (!options.remote || !options.pair || !is_exercise_name(options.exercise) || !is_pair_name(*options.pair))
    return false;
  const TemporaryFolder nowhere = scratch_folder();
  const std::string branch = Manifest{options.exercise, *options.pair}.branch();
  return !refs_in_remote(Git(nowhere.path()), remote_address(*options.remote), {"refs/heads/" + branch})
              .empty();
}

Source source_for(const StartOptions& options) {
  const Catalogue catalogue;
  try {
    const Exercise exercise = catalogue.exercise(options.exercise);
    return {{exercise.name}, catalogue.workspace_for(exercise)};
  } catch (const Error&) {
    if (catalogue.has(options.exercise) || !is_the_partners_own(options)) throw;
    return {{.exercise = options.exercise, .is_adopted = true}};
  }
}

}  // namespace

Pairing pairing_in(const StartOptions& options, const std::string& usual_pair) {
  const std::string pair = options.pair.value_or(usual_pair);
  require_pair_name(pair);
  if (options.remote && pair == unnamed_pair)
    throw Error("a room tells pairs apart by name: add your initials, as in --pair ab-cd");
  return {pair, options.remote ? remote_address(*options.remote) : "", !options.keeps_journal_private};
}

Started start_in_a_folder(const StartOptions& options, const Spelling& kata) {
  if (options.exercise.empty())
    throw Error("which exercise? See " + kata("list") + ", or run " + kata("start bowling"));
  const auto [manifest, files] = source_for(options);
  require_pair_name(options.pair.value_or(unnamed_pair));
  const fs::path root = folder_to_start_in(manifest.exercise, options);
  if (is_workspace_for(root, manifest.exercise, options)) return reopen(root, options);
  if (has_files(root))
    throw Error(root.string() + " already has files, which stay as they are: name a new folder, as in " +
                kata("start " + manifest.exercise + " NEW-FOLDER"));

  const Pairing pairing = pairing_in(options, unnamed_pair);
  create_directories(root);
  const Git git(canonical(root));
  manifest.is_adopted ? begin_adoption(git) : git.initialize();
  Desk desk(root, manifest, warn);
  return {root, "Started", start_workspace(desk.workspace(), desk.room(), pairing, files)};
}

}  // namespace kata
