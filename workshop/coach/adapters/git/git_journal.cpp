#include "adapters/git/git_journal.hpp"

#include "adapters/git/git_objects.hpp"
#include "formats/entry_format.hpp"
#include "model/parallel.hpp"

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
  auto ends = meanwhile([&] { return ends_of_the_fetched_journals(git_, {entry.exercise, entry.pair}); });
  const Commits parents = split(git_.commit_named(own).value_or(""), ' ');
  for (const auto& [ref, identity] : ends.get()) entry.after.push_back(identity);
  entry.commit = store(git_, {message_of(entry), files, parents, entry.time}, own);
  return entry;
}

std::vector<History> GitJournal::journals_of(const Manifest& pair, int most) const {
  std::vector<History> journals = {latest(most)};
  // The room's copy of this clone's own journal has been fetched too.
  for (const auto& [ref, identity] : ends_of_the_fetched_journals(git_, pair)) {
    if (!is_in_the_own_journal(git_, identity))
      journals.push_back(history_in(stored_entries(git_, ref, most)));
  }
  return journals;
}

Snapshot GitJournal::files_at(const std::string& commit) const { return snapshot_at(git_, commit); }

std::map<std::string, std::string> GitJournal::changes_by(const Commits& commits) const {
  return patches_of(git_, commits);
}

Refs ends_of_the_fetched_journals(const Git& git, const Manifest& pair) {
  Refs ends;
  for (const auto& record : split(git.run({"for-each-ref", "--format=%(refname) %(objectname) %(contents)%00",
                                           journal_refs_of(pair)}),
                                  '\0')) {
    const Strings names = split(first_line(trimmed(record)), ' ');
    const History last = history_in({{"", "", trimmed(record)}});
    const bool is_a_copy = !last.empty() && is_commit_id(last.back().original);
    if (names.size() > 1) ends[names[0]] = is_a_copy ? last.back().original : names[1];
  }
  return ends;
}

bool is_in_the_own_journal(const Git& git, const std::string& identity) {
  return git.attempt({"merge-base", "--is-ancestor", identity, own_journal_ref(git)}).succeeded();
}

}  // namespace kata
