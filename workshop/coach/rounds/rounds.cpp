#include "rounds/rounds.hpp"

#include "model/exercises/exercise.hpp"

namespace kata {
namespace {

constexpr std::chrono::minutes usual_length{25};

Round round_after(const std::optional<HeardRound>& last, const Announcement& announcement,
                  NoticeBoard& board) {
  Round round{.exercise = announcement.exercise, .time_left = usual_length, .carries = announcement.carries};
  if (last && last->round.problem.empty()) {
    round.number = last->round.number + 1;
    round.played = last->round.played + (last->round.is_a_repeat() ? Names{} : Names{last->round.exercise});
  }
  if (const auto problem = problem_with_round_files(packing_list_of(announcement.downloads), for_downloads))
    throw Error("the room cannot carry what " + round.exercise + " downloads: " + *problem +
                ". Choose a smaller part of it with kata start --here -D");
  if (!announcement.downloads.empty()) round.downloads_id = board.send_files(announcement.downloads);
  return round;
}

void amend(Round& round, const Announcement& announcement) {
  round.announcer = announcement.announcer;
  round.say = announcement.say.value_or(round.say);
  if (announcement.turn) round.turn = announcement.turn;
  round.was_ended = round.was_ended || announcement.ends_it;
  round.time_left = announcement.ends_it ? Duration(0) : announcement.time_left.value_or(round.time_left);
}

// How long ago a round was announced. The room's clock is the same for all, so it is trusted first. And a
// round cannot be older than this laptop's last look, which did not find it.
Duration age_of(const Round& round, Time now, std::optional<Time> now_by_the_room,
                std::optional<Duration> since_last_look) {
  const Duration age =
      now_by_the_room && round.by_the_room ? *now_by_the_room - *round.by_the_room : now - round.announced;
  return std::max(std::min(age, since_last_look.value_or(age)), Duration(0));
}

}  // namespace

const std::optional<HeardRound>& RoundFollower::read(const Cancellation& cancelled) {
  const auto round = board_.latest();
  if (!round) heard_.reset();
  if (round && (!heard_ || heard_->round.id != round->id)) {
    const auto by_the_room = round->by_the_room ? board_.time_in_the_room(cancelled) : std::nullopt;
    const Time now = clock_.now();
    const auto since_last_look = last_look_ ? std::optional(now - *last_look_) : std::nullopt;
    heard_ = {*round, now - age_of(*round, now, by_the_room, since_last_look) + round->time_left};
  }
  last_look_ = clock_.now();
  return heard_;
}

Announced announce(const Announcement& announcement, NoticeBoard& board, const Clock& clock) {
  using Result = Announced::Result;
  RoundFollower follower(board, clock);
  const std::optional<HeardRound> last = follower.look();
  if (last && last->round.is_of_a_newer_format) throw Error(last->round.problem);
  const bool is_new = !announcement.exercise.empty();
  const bool only_says = announcement.say && !announcement.time_left && !announcement.turn;
  if (!is_new && (!last || (last->round.was_ended && !only_says) || !last->round.problem.empty()))
    return {Result::no_round, last};

  Round round = is_new ? round_after(last, announcement, board) : last->round;
  if (const auto problem = problem_with_round_files(packing_list_of(announcement.files)))
    throw Error("the room cannot carry " + round.exercise + ": " + *problem +
                ". Fix that, and announce it again");
  if (announcement.carries != Round::Carries::none) round.files_id = board.send_files(announcement.files);
  if (!last) board.prepare();
  round.by_the_room = board.time_in_the_room({});
  round.announced = clock.now();
  if (!is_new) round.time_left = last->left_at(round.announced);
  amend(round, announcement);
  if (!board.post(round, last ? last->round.id : "")) return {Result::another_was_first, follower.look()};

  const HeardRound heard{round, round.announced + round.time_left};
  if (!is_new) return {round.was_ended ? Result::ended : Result::changed, heard};
  return {Result::begun, heard, last && last->is_running_at(round.announced) ? last : std::nullopt};
}

}  // namespace kata
