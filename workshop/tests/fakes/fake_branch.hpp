#pragma once

#include "fakes/fake_commits.hpp"
#include "fakes/fake_working_copy.hpp"
#include "ports/workspace.hpp"

namespace kata {

// It merges whole files, so two changes to one file always clash.
class FakeBranch : public Branch {
 public:
  FakeBranch(FakeCommits& all, FakeWorkingCopy& disk, const std::string& name)
      : commits(all), who{name, true}, disk_(disk) {}

  State state() const override;
  Driver driver() const override { return who; }
  std::optional<std::string> commit(const std::string& message, Hooks hooks,
                                    const Snapshot* as_tested) override;
  Distance distance_from(const std::string& commit) const override;
  Merge merge_with(const std::string& commit) override;
  Snapshot files_on_moving_to(const std::string& commit, Snapshot files) const override;
  void move_to(const std::string& commit) override { branches[checked_out] = commit; }
  void switch_to(const std::string& name, const std::string& commit) override;

  Snapshot files_at(const std::string& commit) const override { return commits.files_at(commit); }
  std::vector<Commit> commits_on(const std::string& branch) const override;
  bool is_checked_out(const std::string& branch) const override { return branch == checked_out; }
  std::string store(const std::vector<Version>& versions, const std::string& parent) const override;
  void set_branch(const std::string& name, const std::string& commit) override { branches[name] = commit; }

  std::string head() const { return branches.contains(checked_out) ? branches.at(checked_out) : ""; }
  Snapshot committed() const { return files_at(head()); }
  std::string last_message() const { return commits.by_id.at(head()).message; }

  FakeCommits& commits;
  std::map<std::string, std::string> branches;  // A detached HEAD is the one with no name.
  std::string checked_out = "main";
  Driver who;
  std::string unfinished_command;
  std::optional<std::string> hooks_complaint;

 private:
  FakeWorkingCopy& disk_;
};

}  // namespace kata
