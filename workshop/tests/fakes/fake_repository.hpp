#pragma once

#include <map>
#include <set>

#include "ports/repository.hpp"

namespace kata {

// Every commit there is. Laptops and their room share it, and differ in their branches.
struct FakeCommits {
  struct Commit {
    std::string message;
    Snapshot files;
    Commits parents{};
    bool is_by_the_coach = false;
  };

  std::string add(const Commit& commit);
  Snapshot files_at(const std::string& id) const { return id.empty() ? Snapshot{} : by_id.at(id).files; }
  // Itself first, and its first parent next.
  Commits ancestry_of(const std::string& id) const;

  std::map<std::string, Commit> by_id;
};

class FakeRepository : public Repository {
 public:
  explicit FakeRepository(FakeCommits& all) : commits(all) {}

  std::string store(const std::string& message, const Snapshot& files, const Commits& parents) override {
    return commits.add({message, files, parents, true});
  }
  Snapshot files_at(const std::string& commit) const override { return commits.files_at(commit); }
  std::vector<Commit> commits_on(const std::string& branch) const override;
  bool is_checked_out(const std::string& branch) const override { return branch == checked_out; }
  void set_branch(const std::string& branch, const std::string& commit) override {
    branches[branch] = commit;
  }

  std::string& head() { return branches[checked_out]; }

  FakeCommits& commits;
  std::map<std::string, std::string> branches;  // A detached HEAD is the one with no name.
  std::string checked_out = "main";
};

}  // namespace kata
