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
// What each ref below that prefix points to, without its tree.
std::map<std::string, StoredEntry> commits_below(const Git& git, const std::string& prefix);
// By the ref of each of the pair's journals that was fetched, the identity of its last entry.
Refs ends_of_the_fetched_journals(const Git& git, const Manifest& pair);
bool is_in_the_own_journal(const Git& git, const std::string& identity);
// Oldest first. One damaged entry spoils no other.
History history_in(const std::vector<StoredEntry>& stored);
std::map<std::string, std::string> patches_of(const Git& git, const Commits& commits);

}  // namespace kata
