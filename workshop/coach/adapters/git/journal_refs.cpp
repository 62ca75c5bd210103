#include "adapters/git/journal_refs.hpp"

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
    const Pieces ids = split(first_line(record), ' ');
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

}  // namespace kata
