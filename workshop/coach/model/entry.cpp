#include "model/entry.hpp"

#include <algorithm>
#include <array>
#include <ctime>

namespace kata {
namespace {

template <typename Predicate>
const Entry* latest(const History& history, Predicate is_wanted) {
  const auto found = std::find_if(history.rbegin(), history.rend(), is_wanted);
  return found == history.rend() ? nullptr : &*found;
}

}  // namespace

std::string name_of(Event event) {
  static const Words names = {"run", "kept", "start", "pass", "take", "catch-up", "undo", "revert", "step"};
  return names.at(static_cast<int>(event));
}

std::string iso_time(Time time) {
  const std::time_t seconds = time.time_since_epoch().count() / 1000;
  std::tm parts{};
  std::array<char, 40> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%FT%TZ", gmtime_r(&seconds, &parts))};
}

Standing standing_after(Standing before, const Entry& entry) {
  Standing now = std::move(before);
  if (entry.standing.progress.is_known()) now.progress = entry.standing.progress;
  if (entry.is_numbered()) ++now.number;
  if (entry.begins_a_turn()) now.red_since.reset();
  if (entry.event != Event::run) return now;

  ++now.runs;
  now.recent.push_back({entry.time, entry.run.verdict()});
  if (now.recent.size() > Standing::marks_kept) now.recent.erase(now.recent.begin());
  now.red_since = entry.run.is_green() ? std::optional<Time>() : now.red_since.value_or(entry.time);
  return now;
}

const Entry* last_run(const History& history) {
  return latest(history, [](const Entry& entry) { return entry.event == Event::run; });
}

const Entry* numbered(const History& history, int number) {
  return latest(history,
                [&](const Entry& entry) { return entry.is_numbered() && entry.standing.number == number; });
}

const Entry* safe_point(const History& history) {
  return latest(history, [](const Entry& entry) {
    return entry.begins_a_turn() ||
           (entry.event == Event::run && entry.run.is_green() && entry.standing.progress.preserved);
  });
}

History with_progress_folded(History history) {
  History folded;
  for (Entry& entry : history) {
    if (entry.event != Event::step) {
      folded.push_back(std::move(entry));
    } else if (!folded.empty()) {
      folded.back().standing.progress = entry.standing.progress;
    }
  }
  return folded;
}

}  // namespace kata
