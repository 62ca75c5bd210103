#include "model/journal/journal.hpp"

#include <algorithm>

#include "model/files/layout.hpp"

namespace kata {
namespace {

template <typename Predicate>
const Entry* latest(const History& history, Predicate is_wanted) {
  const auto found = std::find_if(history.rbegin(), history.rend(), is_wanted);
  return found == history.rend() ? nullptr : &*found;
}

}  // namespace

std::string name_of(Event event) {
  static const Names names = {"run", "kept", "start", "pass", "take", "catch-up", "undo", "revert", "step"};
  return names.at(static_cast<int>(event));
}

Status status_after(Status before, const Entry& entry) {
  Status now = std::move(before);
  if (entry.event == Event::start) now.progress = {};
  if (entry.status.progress.is_known()) now.progress = entry.status.progress;
  if (entry.is_numbered()) ++now.number;
  if (entry.begins_a_turn()) now.red_since.reset();
  if (entry.event != Event::run) return now;

  ++now.runs;
  now.recent.push_back({entry.time, entry.run.verdict()});
  if (now.recent.size() > Status::marks_kept) now.recent.erase(now.recent.begin());
  now.red_since = entry.run.is_green() ? std::optional<Time>() : now.red_since.value_or(entry.time);
  return now;
}

Status status_of(const History& history) { return history.empty() ? Status{} : history.back().status; }

const Entry* last_run(const History& history) {
  return latest(history, [](const Entry& entry) { return entry.event == Event::run; });
}

const Entry* numbered(const History& history, int number) {
  return latest(history,
                [&](const Entry& entry) { return entry.is_numbered() && entry.status.number == number; });
}

const Entry* safe_point(const History& history) {
  return latest(history, [](const Entry& entry) {
    return entry.begins_a_turn() || (entry.event == Event::run && entry.run.is_green() &&
                                     !entry.is_unchecked && entry.status.progress.preserved);
  });
}

const Entry& first_with_the_files_of(const Entry& entry, const History& history) {
  const Entry* first = &entry;
  while (first != history.data() && std::prev(first)->tree == entry.tree) --first;
  return *first;
}

History with_amendments_folded(History history) {
  History folded;
  for (Entry& entry : history) {
    if (entry.event != Event::step) {
      folded.push_back(std::move(entry));
    } else if (entry.is_refused) {
      const auto pass = std::find_if(folded.rbegin(), folded.rend(),
                                     [](const Entry& each) { return each.event == Event::pass; });
      if (pass != folded.rend()) pass->is_refused = true;
    } else if (!folded.empty()) {
      folded.back().status.progress = entry.status.progress;
      if (folded.back().code == entry.code) folded.back().is_unchecked = false;
    }
  }
  return folded;
}

}  // namespace kata
