#pragma once

#include <string>
#include <utility>
#include <vector>

#include "adapters/git/git.hpp"
#include "adapters/git/git_objects.hpp"
#include "ports/journal.hpp"

namespace kata {

// A room has <journal_refs><pair>/<exercise>/<clone>, and the same below presence_refs.
inline const std::string journal_refs = "refs/kata/journals/";
inline const std::string presence_refs = "refs/kata/presence/";
inline const std::string first_worktrees_journal = "refs/kata/journal";

std::string journal_refs_of(const Manifest& pair);
// Each worktree has a journal of its own.
std::string own_journal_ref(const Git& git);

struct StoredEntry {
  std::string commit;
  std::string tree;
  std::string message;
};

// The latest, newest first. A ref that is not there has none.
std::vector<StoredEntry> stored_entries(const Git& git, const std::string& ref, int most);
// By the ref of each of the pair's journals that was fetched, the identity of its last entry.
Refs ends_of_the_fetched_journals(const Git& git, const Manifest& pair);
bool is_in_the_own_journal(const Git& git, const std::string& identity);
// Oldest first. One damaged entry spoils no other.
History history_in(const std::vector<StoredEntry>& stored);
std::map<std::string, std::string> patches_of(const Git& git, const Commits& commits);

// A chain of commits on a private ref. Writing it touches neither the index nor HEAD.
class GitJournal : public Journal {
 public:
  explicit GitJournal(Git git) : git_(std::move(git)) {}

  History latest(int most) const override;
  Entry append(Entry entry, const Snapshot& files) override;
  std::vector<History> journals_of(const Manifest& pair, int most) const override;
  Snapshot files_at(const std::string& commit) const override;
  std::map<std::string, std::string> changes_by(const Commits& commits) const override;

 private:
  std::string own_ref() const;

  Git git_;
};

}  // namespace kata
