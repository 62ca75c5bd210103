#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "adapters/os/files.hpp"
#include "adapters/os/process.hpp"
#include "adapters/os/waiting.hpp"
#include "model/files/layout.hpp"
#include "model/files/snapshot.hpp"
#include "model/journal/journal.hpp"
#include "text/text.hpp"

namespace kata {

// The user's own git program, held to one repository: it never wanders into one further up.
class Git {
 public:
  // An adopted folder has a repository of the coach's, apart from any that its owner has.
  struct Adoption {
    fs::path private_folder{};  // Where that is, unless it is the folder's own .git.
    fs::path owners_root{};     // Empty when the folder is in nobody's repository.
  };

  explicit Git(fs::path root, std::optional<Adoption> adoption = std::nullopt);
  // The repository that holds the current folder, bare or not.
  static std::optional<Git> around_here();

  const fs::path& root() const { return root_; }
  bool has_repository() const {
    return exists(private_folder_.empty() ? root_ / ".git" : private_folder_ / "HEAD");
  }
  bool is_private() const { return !private_folder_.empty(); }
  void initialize() const;
  // This worktree's .git folder, wherever it is. Throws Error, with the remedy, when there is none.
  fs::path folder() const;

  // The name of the remote that is the room. In an adopted folder `origin` is the owner's, or may become so.
  std::string room() const { return adoption_ ? "kata-room" : "origin"; }

  const std::optional<Adoption>& adoption() const { return adoption_; }
  std::optional<Git> owner() const;

  // Returns what git printed. Throws Error, with git's words, when it fails.
  std::string run(const Arguments& arguments, const std::string& input = "") const;
  Outcome attempt(const Arguments& arguments, const std::string& input = "",
                  const Variables& variables = {}) const;
  // Gives up after two seconds, or a megabyte of output.
  Outcome attempt_briefly(const Arguments& arguments) const;

  // For commands that talk to a remote. They never ask for a password, and give up after 15 s, or 20 times
  // that for a round's files.
  Outcome reach(const Arguments& arguments, const Cancellation& cancelled = {},
                const Variables& variables = {}) const;

  // Empty when it is not set. Names are in lower case.
  std::string setting(const std::string& name) const;
  void configure(const Arguments& arguments) const;
  std::optional<std::string> commit_named(const std::string& name) const;

 private:
  struct Settings;

  Command command(const Arguments& arguments) const;
  Outcome execute_past_locks(const Command& command) const;

  fs::path root_;
  std::optional<Adoption> adoption_;
  fs::path private_folder_;
  std::shared_ptr<Settings> settings_;
};

// Writing and reading objects.

struct NewCommit {
  std::string message;
  Snapshot files;
  Commits parents{};
  Time time{};  // Left out, the same content always gives the same commit.
};

// The address on the commits that the coach makes by itself.
inline const std::string coach_email = "kata@localhost";

// Writes a commit without the user's index, HEAD, hooks, signing or identity, and returns its id.
// With a ref, moves that too, but only forward.
std::string store(const Git& git, const NewCommit& commit, const std::string& ref = "");
// The same for many, in one process. One without parents follows the one before it. Returns the last.
std::string store_in_a_row(const Git& git, const std::vector<NewCommit>& commits);
// Runs a script for git fast-import that marks each commit as :1. With the unnamed ref, no ref is left.
inline const std::string unnamed_ref = "refs/kata/unnamed";
std::string last_commit_imported(const Git& git, std::string script, const std::string& branch);
// The files of a commit or tree.
Snapshot snapshot_at(const Git& git, const std::string& name);
std::string mode_of(const File& file);
// As git fast-import reads it.
std::string quoted_path(const std::string& path);
// Nothing for what is no file, or would lie outside the working tree.
std::optional<File::Kind> kind_of_file(const std::string& path, const std::string& mode);

// By name, the commits of the refs that are or lie below these.
using Refs = std::map<std::string, std::string>;
Refs refs_at(const Git& git, const Arguments& names_and_options);

struct Patch {
  std::string path;  // For messages.
  std::string text;
};

// The files after each patch in turn. Throws Error, naming the patch, when one does not apply.
std::vector<Snapshot> states_after(const std::vector<Patch>& patches, const Snapshot& first);
// The way back: the diff that leads to each state from the one before.
std::vector<std::string> diffs_leading_to(const std::vector<Snapshot>& states, const Snapshot& first);

// What workspaces and facilitators both do with a git remote.

enum class PushResult { taken, up_to_date, behind, refused, stopped_by_a_hook, unknown };

inline const std::string reftable_is_locked = "cannot lock references";

// In a room with reftable, any two pushes at once may meet.
inline bool is_the_rooms_lock(const std::string& err) {
  return contains(err, "remote: error: " + reftable_is_locked);
}

// What `git push --porcelain` printed about one of the remote's refs.
inline PushResult result_for(const std::string& ref, const std::string& out, const std::string& err) {
  for (const auto& line : lines_of(out)) {
    if (!contains(line, ":" + ref + "\t")) continue;
    if (!line.starts_with('!')) return line.starts_with('=') ? PushResult::up_to_date : PushResult::taken;
    if (is_the_rooms_lock(err)) return PushResult::unknown;
    // When two pushes meet, the remote itself turns the later one away.
    const bool lost_a_race =
        contains_any(line + err, {"but expected", "already exists", "File exists", "incorrect old value"});
    return contains(line, "[rejected]") || lost_a_race ? PushResult::behind : PushResult::refused;
  }
  const bool was_connected =
      contains(err, "failed to push some refs") && !contains_any(err, {"fatal: ", "remote: ", "src refspec"});
  return was_connected ? PushResult::stopped_by_a_hook : PushResult::unknown;
}

// Why Git::reach() failed, and what to do about it.
RoomTrouble trouble_with_remote(const Outcome& outcome);
// A folder becomes an absolute path. Throws Error for what git would take as an option.
std::string remote_address(const std::string& typed);
// These throw RoomTrouble.
Refs refs_in_remote(const Git& git, const std::string& address, const Names& patterns,
                    const Cancellation& cancelled = {});
// Pushes a branch and a ref such as journals have, and deletes them again. Returns whether it took the
// second.
bool try_pushing_to(const std::string& address);
Outcome fetch_from(const Git& git, const std::string& address, const Arguments& refspecs,
                   const Cancellation& cancelled = {});

inline const std::string round_ref = "refs/kata/round";
inline const std::string round_files_refs = "refs/kata/cargo/";

// What this laptop has fetched of a room, in the cache and in no workspace.
struct RoomMirror {
  explicit RoomMirror(const std::string& typed_address);

  // To be held while its refs change.
  FileLock lock() const { return FileLock(git.root().string() + ".lock"); }

  std::string address;
  Git git;
};

}  // namespace kata
