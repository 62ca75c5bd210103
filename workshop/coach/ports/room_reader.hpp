#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/presence.hpp"
#include "model/timeline.hpp"
#include "ports/journal.hpp"

namespace kata {

// The latest that one clone has sent. The names are from its ref, which even a damaged journal has.
struct Report {
  std::string pair;
  std::string exercise;  // As in refs: tennis-match.
  History latest{};
  std::string problem{};
  std::optional<Presence> presence{};
  Duration clock_is_behind{0};  // Known once the room has seen a presence arrive.
};

// The whole room as a facilitator sees it. It only reads: no pair's file is ever checked out.
class RoomReader : public Archive {
 public:
  // Throws RoomTrouble. What was heard before stays.
  virtual void refresh() = 0;
  virtual std::optional<Time> last_refreshed() const = 0;
  virtual std::vector<Report> reports() = 0;
};

}  // namespace kata
