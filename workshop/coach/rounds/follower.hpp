#pragma once

#include "ports/clock.hpp"
#include "ports/notice_board.hpp"

namespace kata {

// Keeps the time of a room's round on this laptop, whatever its clock says.
class RoundFollower {
 public:
  RoundFollower(NoticeBoard& board, const Clock& clock) : board_(board), clock_(clock) {}

  // Throws RoomTrouble. What was heard before stays.
  const std::optional<HeardRound>& look(const Cancellation& cancelled = {});
  // For a board that has just been refreshed.
  const std::optional<HeardRound>& read(const Cancellation& cancelled = {});

 private:
  NoticeBoard& board_;
  const Clock& clock_;
  std::optional<HeardRound> heard_;
  std::optional<Time> last_look_;
};

}  // namespace kata
