#include "adapters/git/git_ports.hpp"

#include "formats/json.hpp"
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

std::map<std::string, StoredEntry> commits_below(const Git& git, const std::string& prefix) {
  std::map<std::string, StoredEntry> commits;
  for (const auto& record :
       split(git.attempt({"for-each-ref", "--format=%(refname) %(objectname) %(contents)%00", prefix}).out,
             '\0')) {
    const Strings names = split(first_line(trimmed(record)), ' ');
    if (names.size() > 1) commits[names[0]] = {names[1], "", trimmed(record)};
  }
  return commits;
}

Refs ends_of_the_fetched_journals(const Git& git, const Manifest& pair) {
  Refs ends;
  for (const auto& [ref, stored] : commits_below(git, journal_refs_of(pair))) {
    const History last = history_in({stored});
    ends[ref] = !last.empty() && is_commit_id(last.back().original) ? last.back().original : stored.commit;
  }
  return ends;
}

bool is_in_the_own_journal(const Git& git, const std::string& identity) {
  return git.attempt({"merge-base", "--is-ancestor", identity, own_journal_ref(git)}).succeeded();
}

namespace {

// A chain of commits on a private ref. Writing it touches neither the index nor HEAD.
class GitJournal : public Journal {
 public:
  explicit GitJournal(Git git) : git_(std::move(git)) {}

  History latest(int most) const override {
    const auto stored = stored_entries(git_, own_ref(), most);
    if (!stored.empty()) require_readable_format(stored.front().message);
    return history_in(stored);
  }

  Entry append(Entry entry, const Snapshot& files) override {
    const std::string own = own_ref();
    auto ends = meanwhile([&] { return ends_of_the_fetched_journals(git_, {entry.exercise, entry.pair}); });
    const Commits parents = split(git_.commit_named(own).value_or(""), ' ');
    for (const auto& [ref, identity] : ends.get()) entry.after.push_back(identity);
    entry.commit = store(git_, {message_of(entry), files, parents, entry.time}, own);
    return entry;
  }

  std::vector<History> journals_of(const Manifest& pair, int most) const override {
    std::vector<History> journals = {latest(most)};
    // The room's copy of this clone's own journal has been fetched too.
    for (const auto& [ref, identity] : ends_of_the_fetched_journals(git_, pair)) {
      if (!is_in_the_own_journal(git_, identity))
        journals.push_back(history_in(stored_entries(git_, ref, most)));
    }
    return journals;
  }

  Snapshot files_at(const std::string& commit) const override { return snapshot_at(git_, commit); }

  std::map<std::string, std::string> changes_by(const Commits& commits) const override {
    return patches_of(git_, commits);
  }

 private:
  // A stored journal may be that of all worktrees. So a further worktree's own begins with what that holds,
  // and then with a start, which undo does not go past.
  std::string own_ref() const {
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

  Git git_;
};

}  // namespace

std::unique_ptr<Journal> git_journal(Git git) { return std::make_unique<GitJournal>(std::move(git)); }

}  // namespace kata
