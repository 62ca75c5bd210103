#include "starting/start_exercise.hpp"

#include "formats/workspace_format.hpp"
#include "model/note_format.hpp"
#include "pairing/fresh_start.hpp"
#include "rounds/follower.hpp"
#include "starting/new_workspace.hpp"

namespace kata {
namespace {

Source source_in(const Exercises& exercises, const std::string& name) {
  const Exercise exercise = exercises.exercise(name);
  return {{exercise.name}, exercises.workspace_for(exercise)};
}

Source source_of(const Round& round, const std::string& room, Computer& computer) {
  if (round.carries == Round::Carries::none) return source_in(*computer.exercises(), round.exercise);
  if (round.carries == Round::Carries::exercises)
    return source_in(*computer.exercises_of(round, room), round.exercise);

  const auto board = computer.notice_board_of(room);
  const Snapshot files = board->fetch_files(round.files_id, for_a_kata);
  const Manifest manifest = manifest_of(files);
  if (manifest.kind == ProjectKind::recipe || manifest.exercise != round.exercise || !manifest.pair.empty())
    throw Refusal(
        "the round's folder was not unpacked, because its kata.toml is not the round's: tell the "
        "facilitator");
  if (!round.downloads_id.empty())
    computer.keep_downloads(board->fetch_files(round.downloads_id, for_downloads));
  return {manifest, files};
}

// With no network, the last round that this laptop heard of.
std::optional<HeardRound> round_in(const std::string& room, Computer& computer, bool can_do_without) {
  const auto board = computer.notice_board_of(room);
  RoundFollower follower(*board, computer.clock());
  try {
    return follower.look();
  } catch (const RoomTrouble& trouble) {
    if (board->latest() || can_do_without) return follower.read();
    throw RoomTrouble(trouble.what() +
                      std::string(".\nSo the round is not known. To work meanwhile, name its exercise"));
  }
}

Started join(const HeardRound& heard, const StartRequest& request) {
  Computer& computer = request.computer;
  const Round& round = heard.round;
  const Source source = source_of(round, *request.options.remote, computer);
  Started started = start_from(source, request);
  started.round = heard;
  started.rounds_command = source.manifest.command;

  const auto open = computer.open(started.root, computer.manifest_in(started.root).value());
  if (round.carries == Round::Carries::exercises)
    open->workspace().notes.write(round_files_note, as_a_note(round.files_id + "\n"));
  follow_the_round(open->workspace(), round);
  if (!heard.is_running_at(computer.clock().now()) || !has_yet_to_join(open->workspace(), round))
    return started;

  const FreshStart fresh = start_afresh(open->workspace(), open->room(), round, source.files);
  started.kept = fresh.kept;
  started.arrival.partner_has_work = false;
  if (started.arrival.trouble.empty()) started.arrival.trouble = fresh.trouble;
  return started;
}

Started start_the_round(const StartRequest& request) {
  const auto& [options, computer, kata] = request;
  std::optional<HeardRound> heard;
  if (options.remote)
    heard = round_in(request.pairing(unnamed_pair).remote, computer, !options.fallback.empty());
  if (heard && !heard->round.problem.empty()) throw Error(heard->round.problem + ", or name an exercise");
  if (heard && (!heard->round.was_ended || would_reopen(heard->round.exercise, request)))
    return join(*heard, request);
  if (!options.fallback.empty())
    return start_from(source_in(*computer.exercises(), options.fallback), request);
  throw Error(std::string("which exercise? ") + (options.remote ? "No round is running in that room. " : "") +
              "See " + kata("list") + ", or run " + kata("start bowling"));
}

void follow_a_round_of_that_exercise(const std::string& root, const StartRequest& request) {
  Computer& computer = request.computer;
  if (const auto heard = round_in(*request.options.remote, computer, /*can_do_without=*/true))
    follow_the_round(computer.open(root, computer.manifest_in(root).value())->workspace(), heard->round);
}

// A facilitator's or a partner's own exercise, which only the room knows.
std::optional<Started> start_what_the_room_has(const StartRequest& request) {
  const auto& [options, computer, kata] = request;
  if (!options.remote || !is_pair_name(options.pair.value_or("")) || !is_exercise_name(options.exercise))
    return std::nullopt;
  const auto heard = round_in(*options.remote, computer, /*can_do_without=*/true);
  if (heard && heard->round.exercise == options.exercise) return join(*heard, request);

  // The partner's branch brings the files, and the real kata.toml with them.
  const Manifest theirs{options.exercise, *options.pair, ProjectKind::cmake};
  if (would_reopen(options.exercise, request) || computer.has_branch(*options.remote, theirs.branch()))
    return start_from({theirs.with_pair("")}, request);
  return std::nullopt;
}

}  // namespace

Started start_exercise(const StartRequest& request) {
  const std::string& name = request.options.exercise;
  if (name.empty()) return start_the_round(request);
  const auto exercises = request.computer.exercises();
  Source source;
  try {
    source = source_in(*exercises, name);
  } catch (const Error&) {
    auto started = exercises->has(name) ? std::nullopt : start_what_the_room_has(request);
    if (!started) throw;
    return *started;
  }
  Started started = start_from(source, request);
  if (started.arrival.met_the_room && request.options.remote)
    follow_a_round_of_that_exercise(started.root, request);
  return started;
}

}  // namespace kata
