#include "adapters/git/git_journal.hpp"

#include "adapters/git/git_objects.hpp"
#include "formats/entry_format.hpp"

namespace kata {

std::string journal_refs_of(const Manifest& pair) {
  return journal_refs + pair.pair + "/" + flattened(pair.exercise) + "/";
}

// Not below refs/worktree/, which git deletes with the worktree and does not always guard from pruning.
std::string own_journal_ref(const Git& git) {
  const fs::path folder = git.folder();
  return exists(folder / "commondir") ? "refs/kata/worktrees/" + folder.filename().string()
                                      : first_worktrees_journal;
}

std::vector<StoredEntry> stored_entries(const Git& git, const std::string& ref, int most) {
  std::vector<StoredEntry> stored;
  const Arguments log = {
      "log", "-z", "--format=%H %T%n%B", "--first-parent", "--ignore-missing", "-n", std::to_string(most),
      ref,   "--"};
  for (const auto& record : split(git.run(log), '\0')) {
    const Strings ids = split(first_line(record), ' ');
    if (ids.size() == 2) stored.push_back({ids[0], ids[1], text_after(record, "\n")});
  }
  return stored;
}

History history_in(const std::vector<StoredEntry>& stored) {
  History history;
  for (auto each = stored.rbegin(); each != stored.rend(); ++each) {
    try {
      history.push_back(entry_from(each->message));
      history.back().commit = each->commit;
      history.back().tree = each->tree;
    } catch (const Error&) {
      continue;
    }
  }
  return history;
}

std::map<std::string, std::string> patches_of(const Git& git, const Commits& commits) {
  const Arguments command = {"diff-tree", "--stdin", "--patch", "--no-prefix", "--format=%x00%H"};
  std::map<std::string, std::string> patches;
  // If the diffs are too much for one read, those that arrived are still of use.
  for (const auto& record : split(git.attempt(command, joined(commits, "\n") + "\n").out, '\0')) {
    if (contains(record, "\ndiff --git "))
      patches[first_line(record)] = record.substr(record.find("\ndiff --git ") + 1);
  }
  return patches;
}

// Release 1 had one journal for all worktrees, so a further worktree's own begins with what that holds,
// and then with a start, which undo does not go past.
std::string GitJournal::own_ref() const {
  std::string ref = own_journal_ref(git_);
  if (ref == first_worktrees_journal || git_.commit_named(ref)) return ref;
  const History shared = history_in(stored_entries(git_, first_worktrees_journal, 1));
  if (shared.empty()) return ref;
  Entry start = shared.back();
  start.event = Event::start;
  start.status = status_after(start.status, start);
  store(git_, {message_of(start), snapshot_at(git_, "HEAD"), {start.commit}, start.time}, ref);
  return ref;
}

History GitJournal::latest(int most) const {
  const auto stored = stored_entries(git_, own_ref(), most);
  if (!stored.empty()) require_readable_format(stored.front().message);
  return history_in(stored);
}

Entry GitJournal::append(Entry entry, const Snapshot& files) {
  const std::string own = own_ref();
  Commits parents;
  for (const auto& [ref, commit] : refs_at(git_, {own, journal_refs_of({entry.exercise, entry.pair})}))
    (ref == own ? parents : entry.after).push_back(commit);
  entry.commit = store(git_, {message_of(entry), files, parents, entry.time}, own);
  return entry;
}

std::vector<History> GitJournal::journals_of(const Manifest& pair, int most) const {
  std::vector<History> journals = {latest(most)};
  Arguments partners = {journal_refs_of(pair)};
  // The room's copy of this clone's own journal has been fetched too.
  if (!journals.front().empty()) partners.push_back("--no-merged=" + journals.front().back().commit);
  for (const auto& [ref, commit] : refs_at(git_, partners))
    journals.push_back(history_in(stored_entries(git_, commit, most)));
  return journals;
}

Snapshot GitJournal::files_at(const std::string& commit) const { return snapshot_at(git_, commit); }

std::map<std::string, std::string> GitJournal::changes_by(const Commits& commits) const {
  return patches_of(git_, commits);
}

}  // namespace kata
