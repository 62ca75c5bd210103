#pragma once

#include <utility>

#include "adapters/git/git.hpp"
#include "adapters/git/shared_files.hpp"
#include "ports/branch.hpp"

namespace kata {

class GitBranch : public Branch {
 public:
  explicit GitBranch(Git git) : git_(std::move(git)) {}

  State state() const override;
  Driver driver() const override;
  std::optional<std::string> commit(const std::string& message, Hooks hooks,
                                    const Snapshot* as_tested) override;
  Distance distance_from(const std::string& commit) const override;
  Merge merge_with(const std::string& commit) override;
  Snapshot files_on_moving_to(const std::string& commit, Snapshot files) const override;
  void move_to(const std::string& commit) override;
  void switch_to(const std::string& name, const std::string& commit) override;

  Snapshot files_at(const std::string& commit) const override;
  std::vector<Commit> commits_on(const std::string& branch) const override;
  bool is_checked_out(const std::string& branch) const override;
  bool is_seen_by_plain_git() const override { return !git_.is_private(); }
  std::string store(const std::vector<Version>& versions, const std::string& parent) const override;
  void set_branch(const std::string& name, const std::string& commit) override;

  Snapshot files_to_revert_to() const override;

 private:
  void note_the_owners_commit() const;

  Git git_;
};

}  // namespace kata
