#include "workspace/workspace.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "model/error.hpp"
#include "model/files/snapshot.hpp"

namespace kata {
namespace {

const std::string received_note = "received";

std::string line_for(const Received& received) { return digest(received.path + "\n" + received.text); }

}  // namespace

std::chrono::seconds turn_length_in(const std::string& text) {
  const bool in_seconds = text.ends_with('s');
  const int count =
      whole_number(in_seconds || text.ends_with('m') ? text.substr(0, text.size() - 1) : text).value_or(0);
  if (count < 1)
    throw Error("'" + text + "' is not the length of a turn: write it as in --turn 4m or --turn 90s");
  return in_seconds ? std::chrono::seconds(count) : std::chrono::minutes(count);
}

Duration time_left_in_turn(std::chrono::seconds length, Notes& notes, const Clock& clock) {
  const std::string heading = fmt::format("seconds {}\ndeadline ", length.count());
  if (const std::string stored = body_of_note(notes.read("turn")); stored.starts_with(heading)) {
    const Duration left = Time(Duration(std::atoll(&stored[heading.size()]))) - clock.now();
    if (left <= length) return left;  // Otherwise the clock was put back.
  }
  const Time deadline = clock.now() + length;
  notes.write("turn", as_a_note(fmt::format("{}{}\n", heading, deadline.time_since_epoch().count())));
  return length;
}

void end_turn(Notes& notes) { notes.write("turn", ""); }

void note_received(const std::vector<Received>& received, Notes& notes) {
  std::string text;
  for (const Received& each : received) text += line_for(each) + "\n";
  notes.write(received_note, text.empty() ? "" : as_a_note(text));
}

bool is_from_the_last_run(const Received& received, const Notes& notes) {
  return includes(lines_of(body_of_note(notes.read(received_note))), line_for(received));
}

}  // namespace kata
