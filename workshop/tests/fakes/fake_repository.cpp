#include "fakes/fake_repository.hpp"

#include "model/digest.hpp"
#include "text/lists.hpp"
#include "text/pieces.hpp"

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

std::vector<Repository::Commit> FakeRepository::commits_on(const std::string& branch) const {
  std::vector<Commit> oldest_first;
  for (const auto& id : commits.ancestry_of(branches.contains(branch) ? branches.at(branch) : ""))
    oldest_first.insert(oldest_first.begin(),
                        {id, commits.by_id.at(id).message, commits.by_id.at(id).is_by_the_coach});
  return oldest_first;
}

}  // namespace kata
