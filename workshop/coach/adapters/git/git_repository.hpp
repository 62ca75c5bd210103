#pragma once

#include <utility>

#include "adapters/git/git.hpp"
#include "ports/repository.hpp"

namespace kata {

class GitRepository : public Repository {
 public:
  explicit GitRepository(Git git) : git_(std::move(git)) {}

  std::string store(const std::string& message, const Snapshot& files, const Commits& parents) override;
  std::string store_in_a_row(const std::vector<Version>& versions, std::string parent) override;
  Snapshot files_at(const std::string& commit) const override;
  std::vector<Commit> commits_on(const std::string& branch) const override;
  bool is_seen_by_plain_git() const override { return !git_.is_private(); }
  bool is_checked_out(const std::string& branch) const override;
  void set_branch(const std::string& branch, const std::string& commit) override;

 private:
  Git git_;
};

}  // namespace kata
