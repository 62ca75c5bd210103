#pragma once

#include "fakes/fake_branch.hpp"
#include "ports/workspace.hpp"

namespace kata {

// By the name of the clone that wrote each.
using FakeJournals = std::map<std::string, History>;

// The last `most` entries of those that are the pair's.
std::vector<History> journals_among(const FakeJournals& journals, const Manifest& pair, int most);
// Each file that changed is shown as removed whole, and added again.
std::map<std::string, std::string> changes_among(const FakeCommits& all, const Commits& commits);

class FakeJournal : public Journal {
 public:
  explicit FakeJournal(FakeCommits& commits) : commits_(commits) {}

  History latest(int most) const override;
  Entry append(Entry entry, const Snapshot& files) override;
  std::vector<History> journals_of(const Manifest& pair, int most) const override;
  Snapshot files_at(const std::string& commit) const override { return commits_.files_at(commit); }
  std::map<std::string, std::string> changes_by(const Commits& commits) const override {
    return changes_among(commits_, commits);
  }

  History own;
  FakeJournals fetched;

 private:
  FakeCommits& commits_;
};

}  // namespace kata
