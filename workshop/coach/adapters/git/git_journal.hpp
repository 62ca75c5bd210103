#pragma once

#include <utility>

#include "adapters/git/git.hpp"
#include "ports/journal.hpp"

namespace kata {

// A chain of commits on a private ref. Writing it touches neither the index nor HEAD.
class GitJournal : public Journal {
 public:
  explicit GitJournal(Git git) : git_(std::move(git)) {}

  History latest(int most) const override;
  Entry append(Entry entry, const Snapshot& files) override;
  std::vector<History> journals_of(const Manifest& pair, int most) const override;
  Snapshot files_at(const std::string& commit) const override;
  std::map<std::string, std::string> changes_by(const Commits& commits) const override;

 private:
  std::string own_ref() const;

  Git git_;
};

}  // namespace kata
