#pragma once

#include <optional>
#include <vector>

#include "model/exercises/round.hpp"
#include "model/journal/entry.hpp"

namespace kata {

// Laptops' clocks may be wrong. Every correction of a time is worked out here.

// A presence shows when it was sent only to within the time between two looks at the room.
inline constexpr std::chrono::seconds longest_gap_for_comparing_clocks{30};

// What to add to the times of a laptop whose presence has just arrived. A small difference may be only the
// delay, and counts as none.
Duration offset_shown_by(const Presence& presence, Time arrived);

// What to add to each journal's times so that nothing comes before its cause. Each begins at its `measured`
// offset, and is moved forward no further than is needed.
std::vector<Duration> clock_offsets_of(const std::vector<History>& journals, std::vector<Duration> measured);

// How long ago a round was announced. The room's clock is the same for all, so it is trusted first. And a
// round cannot be older than this laptop's last look, which did not find it.
Duration age_of(const Round& round, Time now, std::optional<Time> now_by_the_room,
                std::optional<Duration> since_last_look);

}  // namespace kata
