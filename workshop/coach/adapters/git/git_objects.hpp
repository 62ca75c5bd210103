#pragma once

#include <optional>
#include <string>
#include <vector>

#include "adapters/git/git.hpp"
#include "model/files/names.hpp"
#include "model/files/snapshot.hpp"
#include "model/journal/entry.hpp"

namespace kata {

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

}  // namespace kata
