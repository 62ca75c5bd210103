#pragma once

#include <string>
#include <utility>
#include <vector>

#include "adapters/git/git.hpp"
#include "adapters/os/waiting.hpp"
#include "model/files/layout.hpp"
#include "ports/room.hpp"
#include "ports/workspace.hpp"

namespace kata {

// The ports that git serves. Each is in the file of its name.

std::unique_ptr<WorkingCopy> git_working_copy(Git git, Paths built_folders, OnWait on_wait);
std::unique_ptr<Branch> git_branch(Git git);
std::unique_ptr<Journal> git_journal(Git git);
std::unique_ptr<Room> git_room(Git git);
std::unique_ptr<RoomReader> git_room_reader(const std::string& address, const Clock& clock);
std::unique_ptr<NoticeBoard> git_notice_board(const std::string& address);

// Set for a hook, which may run the coach while its caller holds the lock and waits.
inline constexpr auto lock_is_lent = "KATA_LOCK_IS_LENT";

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

// All that a workspace sends to its room is made here, from what may go.

// Copies the journal's entries after `last_sent` with the kata's source code alone, on top of the room's
// commit `base`. Both are empty for a journal that the room does not have. Returns the last copy, or else the
// base.
std::string journal_for_the_room(const Git& git, const Manifest& pair, const std::string& last_sent,
                                 const std::string& base);

// That commit of the pair's branch, if all that the coach has committed on the way there may still go.
// Otherwise one new commit with the rest, to which the branch is moved. No file on the disk changes.
std::string commit_for_the_room(const Git& git, const Manifest& pair, const std::string& commit);

}  // namespace kata
