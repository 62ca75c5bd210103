#include "pairing/turn_timer.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "model/error.hpp"
#include "system/clock.hpp"

namespace kata {
namespace {

fs::path deadline_file(const Workspace& workspace) { return workspace.repository().folder() / "kata-turn"; }

}  // namespace

std::chrono::seconds turn_length_in(const std::string& text) {
  const bool in_seconds = text.ends_with('s');
  const auto count = whole_number(in_seconds || text.ends_with('m') ? text.substr(0, text.size() - 1) : text);
  if (count < 1)
    throw Error("'" + text + "' is not the length of a turn: write it as in --turn 4m or --turn 90s");
  return in_seconds ? std::chrono::seconds(*count) : std::chrono::minutes(*count);
}

std::chrono::milliseconds time_left_in_turn(const Workspace& workspace, std::chrono::seconds length) {
  const std::string heading = fmt::format("format 1\nseconds {}\ndeadline ", length.count());
  const std::string stored = read_text(deadline_file(workspace)).value_or("");
  if (stored.starts_with(heading)) {
    const auto left = Time(std::chrono::milliseconds(std::atoll(&stored[heading.size()]))) - now();
    if (left <= length) return left;  // Otherwise the clock was put back.
  }
  replace_file(deadline_file(workspace),
               {fmt::format("{}{}\n", heading, (now() + length).time_since_epoch().count())});
  return length;
}

void end_turn(const Workspace& workspace) { remove(deadline_file(workspace)); }

}  // namespace kata
