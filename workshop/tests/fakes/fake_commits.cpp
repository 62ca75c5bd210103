#include "../tests/fakes/fake_commits.hpp"

#include "model/files/snapshot.hpp"
#include "text/text.hpp"

namespace kata {

std::string FakeCommits::add(const Commit& commit) {
  std::string id = digest(commit.message + fingerprint(commit.files) + joined(commit.parents, " "));
  by_id.try_emplace(id, commit);
  return id;
}

Commits FakeCommits::ancestry_of(const std::string& id) const {
  Commits found = id.empty() ? Commits{} : Commits{id};
  for (std::size_t at = 0; at < found.size(); ++at) {
    for (const auto& parent : by_id.at(found[at]).parents) {
      if (!includes(found, parent)) found.push_back(parent);
    }
  }
  return found;
}

}  // namespace kata
