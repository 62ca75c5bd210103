#pragma once

#include "ports/room.hpp"
#include "ports/workspace.hpp"

namespace kata {

// Keeps the time of a room's round on this laptop, whatever its clock says.
class RoundFollower {
 public:
  RoundFollower(NoticeBoard& board, const Clock& clock) : board_(board), clock_(clock) {}

  // Throws RoomTrouble. What was heard before stays.
  const std::optional<HeardRound>& look(const Cancellation& cancelled = {}) {
    board_.refresh(cancelled);
    return read(cancelled);
  }
  // For a board that has just been refreshed.
  const std::optional<HeardRound>& read(const Cancellation& cancelled = {});

 private:
  NoticeBoard& board_;
  const Clock& clock_;
  std::optional<HeardRound> heard_;
  std::optional<Time> last_look_;
};

// With an exercise, a new round. Without, a change to the last, which may carry its files again.
struct Announcement {
  std::string announcer;
  std::string exercise{};
  Round::Carries carries = Round::Carries::none;
  Snapshot files{};
  std::optional<Duration> time_left{};
  std::optional<std::chrono::seconds> turn{};
  std::optional<std::string> say{};
  bool ends_it = false;
  Paths left_behind{};  // Of the exercise's folder.
  Snapshot downloads{};
};

struct Announced {
  enum class Result { begun, changed, ended, no_round, another_was_first };
  Result result;
  std::optional<HeardRound> round{};      // The room's, afterwards.
  std::optional<HeardRound> cut_short{};  // One that was still running when this began.

  bool reached_the_room() const { return result != Result::no_round && result != Result::another_was_first; }
};

// Throws RoomTrouble, or Error for files that no laptop would unpack, and has then changed no round.
Announced announce(const Announcement& announcement, NoticeBoard& board, const Clock& clock);

}  // namespace kata
