#include "adapters/git/git_repository.hpp"

#include "adapters/git/git_objects.hpp"
#include "text/lists.hpp"

namespace kata {

std::string GitRepository::store(const std::string& message, const Snapshot& files, const Commits& parents) {
  return kata::store(git_, {message, files, parents});
}

std::string GitRepository::store_in_a_row(const std::vector<Version>& versions, std::string parent) {
  if (versions.empty()) return parent;
  std::vector<NewCommit> commits;
  commits.reserve(versions.size());
  for (const auto& [message, files] : versions) commits.push_back({message, files});
  commits.front().parents = {parent};
  return kata::store_in_a_row(git_, commits);
}

Snapshot GitRepository::files_at(const std::string& commit) const { return snapshot_at(git_, commit); }

std::vector<Repository::Commit> GitRepository::commits_on(const std::string& branch) const {
  std::vector<Commit> commits;
  const Arguments log = {
      "log", "-z", "--reverse", "--format=%H %ce%n%B", "--ignore-missing", "refs/heads/" + branch, "--"};
  for (const auto& record : split(git_.run(log), '\0'))
    commits.push_back({text_before(record, " "), text_after(record, "\n"),
                       text_after(first_line(record), " ") == coach_email});
  return commits;
}

bool GitRepository::is_checked_out(const std::string& branch) const {
  return includes(lines_of(git_.run({"worktree", "list", "--porcelain"})), "branch refs/heads/" + branch);
}

void GitRepository::set_branch(const std::string& branch, const std::string& commit) {
  git_.run({"update-ref", "--create-reflog", "refs/heads/" + branch, commit});
}

}  // namespace kata
