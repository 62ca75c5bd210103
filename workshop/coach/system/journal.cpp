#include "system/journal.hpp"

#include <algorithm>
#include <limits>

#include "model/entry_format.hpp"
#include "model/error.hpp"
#include "system/clock.hpp"
#include "system/git_objects.hpp"
#include "system/parallel.hpp"

namespace kata {
namespace {

// Each record is a hash, a newline and the message. Newest first.
Words records_in(const Git& git, const Words& refs, int most) {
  const Words log = {
      "log", "-z", "--format=%H%n%B", "--date-order", "--ignore-missing", "-n", std::to_string(most)};
  return refs.empty() ? Words{} : split(git.run(log + refs + Words{"--"}), '\0');
}

History history_in(const Words& records) {
  History history;
  for (auto record = records.rbegin(); record != records.rend(); ++record) {
    try {
      history.push_back(entry_from(*record));
      history.back().commit = first_line(*record);
    } catch (const Error&) {
      continue;  // One damaged entry spoils no other.
    }
  }
  return history;
}

}  // namespace

History read_journals(const Git& git, const Words& refs, int most) {
  return history_in(records_in(git, refs, most));
}

Journal::Journal(const Workspace& workspace) : workspace_(workspace), lock_(workspace.repository()) {
  auto settings = meanwhile([&] { return workspace.git().settings(); });
  const Words records = records_in(workspace.git(), {own_journal_ref}, 24);
  settings_ = settings.get();
  if (records.empty()) return;
  require_readable_format(records.front());
  tip_ = first_line(records.front());
  recent_ = history_in(records);
}

History Journal::all() const {
  return read_journals(workspace_.git(), {own_journal_ref}, std::numeric_limits<int>::max());
}

const Entry& Journal::append(Entry entry, const Snapshot& files) {
  entry.time = now();
  entry.pair = workspace_.pair();
  entry.exercise = workspace_.exercise();
  entry.driver = driver_in(settings_);
  entry.files = fingerprint(files);
  entry.code = code_fingerprint(files);
  entry.standing = standing_after(recent_.empty() ? Standing{} : recent_.back().standing, entry);
  const NewCommit commit{message_of(entry), files, tip_.empty() ? Words{} : Words{tip_}, entry.time};
  entry.commit = tip_ = store(workspace_.git(), commit, own_journal_ref);
  return recent_.emplace_back(std::move(entry));
}

int Journal::keep(const Snapshot& files) {
  const auto same =
      std::find_if(recent_.rbegin(), recent_.rend(), [wanted = fingerprint(files)](const Entry& entry) {
        return entry.is_numbered() && entry.files == wanted;
      });
  return (same != recent_.rend() ? *same : append({.event = Event::kept}, files)).standing.number;
}

std::string driver_in(const std::map<std::string, std::string>& git_settings) {
  const auto name = git_settings.find("user.name");
  std::string driver = environment("GIT_AUTHOR_NAME");
  if (driver.empty() && name != git_settings.end()) driver = name->second;
  if (driver.empty()) driver = login_name();
  return driver.empty() ? "unnamed" : driver;
}

}  // namespace kata
