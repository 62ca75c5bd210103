#include "cli/starting.hpp"

#include "adapters/cmake/cmake_project.hpp"
#include "adapters/git/git.hpp"
#include "adapters/git/git_ports.hpp"
#include "adapters/git/shared_files.hpp"
#include "formats/workspace_format.hpp"

namespace kata {
namespace {

// What a new workspace is made from.
struct Source {
  Manifest manifest;
  Snapshot files{};
};

bool is_workspace_for(const std::string& folder, const std::string& exercise, const StartOptions& options) {
  if (!exists(folder / fs::path(Manifest::path))) return false;
  const Manifest found = manifest_at(folder);
  return found.exercise == exercise && !found.pair.empty() &&
         lowercase(options.pair.value_or(found.pair)) == lowercase(found.pair);
}

bool was_left_by_an_interrupted_start(const fs::path& folder) {
  return entries_of(folder) == std::vector{folder / ".git"} &&
         refs_at(Git(canonical(folder)), {"refs/heads/"}).empty();
}

std::string folder_to_start_in(const std::string& exercise, const StartOptions& options) {
  if (options.folder) return *options.folder;
  const auto around = workspace_around_here();
  if (around && is_workspace_for(*around, exercise, options)) return *around;

  const fs::path here = fs::current_path();
  const bool is_in_the_checkout =
      exists(data_folder() / "Makefile") && !relative(here, data_folder()).string().starts_with("..");
  const fs::path beside = around ? around->parent_path() : here;
  std::string usual = (is_in_the_checkout ? data_folder() / "dojo" : beside) / flattened(exercise);
  if (!options.pair || is_workspace_for(usual, exercise, options)) return usual;
  const std::string own = usual + "-" + *options.pair;
  return (has_files(usual) && !was_left_by_an_interrupted_start(usual)) || has_files(own) ? own : usual;
}

Started reopen(const std::string& root, const StartOptions& options) {
  if (!options.remote && !options.keeps_journal_private) return {root, Started::How::reopened};
  const Manifest manifest = manifest_at(root);
  make_the_repository(root, manifest);
  LocalWorkspace local(root);
  return {root, Started::How::reopened,
          adopt_workspace(local.workspace(), local.room(), options.pairing(manifest.pair))};
}

bool would_reopen(const std::string& exercise, const StartOptions& options) {
  return is_workspace_for(folder_to_start_in(exercise, options), exercise, options);
}

// Makes a workspace, or reopens it. It never writes into a folder that has other files.
Started start_from(const Source& source, const StartOptions& options) {
  const std::string& exercise = source.manifest.exercise;
  require_pair_name(options.pair.value_or(unnamed_pair));
  const std::string root = folder_to_start_in(exercise, options);
  if (is_workspace_for(root, exercise, options)) return reopen(root, options);
  if (has_files(root) && !was_left_by_an_interrupted_start(root))
    throw Error(root + " already has files, which stay as they are: name a new folder, as in " +
                spelling()("start " + exercise + " NEW-FOLDER"));

  const Pairing pairing = options.pairing(unnamed_pair);
  fs::create_directories(root);
  if (source.manifest.kind != ProjectKind::recipe) begin_in_a_new_folder(fs::canonical(root));
  make_the_repository(root, source.manifest);
  LocalWorkspace local(root, source.manifest, warn);
  return {root, Started::How::started,
          start_workspace(local.workspace(), local.room(), pairing, source.files)};
}

Source source_in(const Catalogue& exercises, const std::string& name) {
  const Exercise exercise = exercises.exercise(name);
  return {{exercise.name}, workspace_for(exercise)};
}

Source source_of(const Round& round, const std::string& room) {
  if (round.carries == Round::Carries::none) return source_in(Catalogue(), round.exercise);
  if (round.carries == Round::Carries::exercises)
    return source_in(catalogue_with_round_files(room, round.files_id), round.exercise);

  const auto board = git_notice_board(room);
  const Snapshot files = board->fetch_files(round.files_id, for_a_kata);
  const Manifest manifest = manifest_of(files);
  if (manifest.kind == ProjectKind::recipe || manifest.exercise != round.exercise || !manifest.pair.empty())
    throw Refusal(
        "the round's folder was not unpacked, because its kata.toml is not the round's: tell the "
        "facilitator");
  if (!round.downloads_id.empty()) keep_as_downloads(board->fetch_files(round.downloads_id, for_downloads));
  return {manifest, files};
}

// With no network, the last round that this laptop heard of.
std::optional<HeardRound> round_in(const std::string& room, bool can_do_without) {
  const auto board = git_notice_board(room);
  const SystemClock clock;
  RoundFollower follower(*board, clock);
  try {
    return follower.look();
  } catch (const RoomTrouble& trouble) {
    if (board->latest() || can_do_without) return follower.read();
    throw RoomTrouble(trouble.what() +
                      std::string(".\nSo the round is not known. To work meanwhile, name its exercise"));
  }
}

void enter(const HeardRound& heard, const Source& source, Started& started) {
  const Round& round = heard.round;
  started.round = heard;
  started.rounds_command = source.manifest.command;

  make_the_repository(started.root, manifest_at(started.root));
  LocalWorkspace local(started.root);
  if (round.carries == Round::Carries::exercises)
    local.workspace().notes.write(round_files_note, as_a_note(round.files_id + "\n"));
  follow_the_round(local.workspace(), round);
  if (!heard.is_running_at(SystemClock().now()) || !has_yet_to_join(local.workspace(), round)) return;

  const FreshStart fresh = start_afresh(local.workspace(), local.room(), round, source.files);
  started.kept = fresh.kept;
  started.arrival.partner_has_work = false;
  if (started.arrival.trouble.empty()) started.arrival.trouble = fresh.trouble;
}

Started join(const HeardRound& heard, const StartOptions& options) {
  const Source source = source_of(heard.round, *options.remote);
  Started started = start_from(source, options);
  enter(heard, source, started);
  return started;
}

Started start_the_round(const StartOptions& options) {
  std::optional<HeardRound> heard;
  if (options.remote) heard = round_in(options.pairing(unnamed_pair).remote, !options.fallback.empty());
  if (heard && !heard->round.problem.empty()) throw Error(heard->round.problem + ", or name an exercise");
  if (heard && (!heard->round.was_ended || would_reopen(heard->round.exercise, options)))
    return join(*heard, options);
  if (!options.fallback.empty()) return start_from(source_in(Catalogue(), options.fallback), options);
  throw Error(std::string("which exercise? ") + (options.remote ? "No round is running in that room. " : "") +
              "See " + spelling()("list") + ", or run " + spelling()("start bowling"));
}

bool has_branch(const std::string& room, const std::string& branch) {
  const TemporaryFolder nowhere = scratch_folder();
  return !refs_in_remote(Git(nowhere.path()), remote_address(room), {"refs/heads/" + branch}).empty();
}

// A facilitator's or a partner's own exercise, which only the room knows.
std::optional<Started> start_what_the_room_has(const StartOptions& options) {
  if (!options.remote || !is_pair_name(options.pair.value_or("")) || !is_exercise_name(options.exercise))
    return std::nullopt;
  const auto heard = round_in(*options.remote, /*can_do_without=*/true);
  if (heard && heard->round.exercise == options.exercise) return join(*heard, options);

  // The partner's branch brings the files, and the real kata.toml with them.
  const Manifest theirs{options.exercise, *options.pair, ProjectKind::cmake};
  if (would_reopen(options.exercise, options) || has_branch(*options.remote, theirs.branch()))
    return start_from({theirs.with_pair("")}, options);
  return std::nullopt;
}

}  // namespace

Started start_exercise(const StartOptions& options) {
  const std::string& name = options.exercise;
  if (name.empty()) return start_the_round(options);
  const Catalogue exercises;
  Source source;
  try {
    source = source_in(exercises, name);
  } catch (const Error&) {
    auto started = exercises.has(name) ? std::nullopt : start_what_the_room_has(options);
    if (!started) throw;
    return *started;
  }
  Started started = start_from(source, options);
  const auto heard = started.arrival.met_the_room && options.remote
                         ? round_in(*options.remote, /*can_do_without=*/true)
                         : std::nullopt;
  if (!heard || heard->round.exercise != source.manifest.exercise ||
      heard->round.carries == Round::Carries::folder)
    return started;
  // To name the round's exercise is to join the round.
  enter(*heard, source_of(heard->round, *options.remote), started);
  return started;
}

Pairing StartOptions::pairing(const std::string& usual_pair) const {
  const std::string name = pair.value_or(usual_pair);
  require_pair_name(name);
  if (remote && name == unnamed_pair)
    throw Error("a room tells pairs apart by name: add your initials, as in --pair ab-cd");
  return {name, remote ? remote_address(*remote) : "", !keeps_journal_private};
}

Lines complete_workspace(const fs::path& root, const Spelling& kata) {
  const LocalWorkspace local(root);
  if (local.workspace().manifest.kind != ProjectKind::recipe) return {};
  const auto work = [&] {
    const OpenWorkspace open({}, root);
    add_link_and_assets(local.root(), open.exercise(), catalogue_for(local).folder_of(open.exercise()));
    open.project().prepare_for_edits(open.code(), {});
  };
  const auto error = error_from(work, kata);
  return error ? Lines{{"Warning: " + error->words, Tone::amber}} : Lines{};
}

}  // namespace kata
