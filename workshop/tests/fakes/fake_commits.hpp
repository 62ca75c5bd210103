#pragma once

#include "model/journal/journal.hpp"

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

}  // namespace kata
