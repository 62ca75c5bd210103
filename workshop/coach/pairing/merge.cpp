#include "pairing/merge.hpp"

#include "model/error.hpp"
#include "system/clock.hpp"
#include "system/git_objects.hpp"

namespace kata {

Merge merge(const Git& git, const std::string& ours, const std::string& theirs) {
  const Outcome outcome = git.attempt({"merge-tree", "--write-tree", "-z", "--name-only", "--no-messages",
                                       "--allow-unrelated-histories", ours, theirs});
  const Words printed = split(outcome.out, '\0');  // The merged tree, then the files in conflict.
  if (outcome.code > 1 || printed.empty()) {
    throw Error("git cannot merge (" + first_line(outcome.err) +
                "): kata needs git 2.38 or later; or run git pull");
  }
  const Words clashes(printed.begin() + 1, printed.end());
  Snapshot files = snapshot_at(git, printed.front());
  const Snapshot their_files = clashes.empty() ? Snapshot{} : snapshot_at(git, theirs);
  for (const auto& path : clashes) {
    files.erase(path);
    if (their_files.contains(path)) files[path] = their_files.at(path);
  }
  return {store(git, {"Merge the partner's turn\n", files, {ours, theirs}, now()}), clashes};
}

}  // namespace kata
