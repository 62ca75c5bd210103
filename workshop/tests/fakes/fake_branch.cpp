#include "fakes/fake_branch.hpp"

#include "model/files/snapshot.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

Commits only_in(Commits these, const Commits& others) {
  std::erase_if(these, [&](const auto& id) { return includes(others, id); });
  return these;
}

}  // namespace

Branch::State FakeBranch::state() const {
  return {.name = checked_out,
          .head = head(),
          .unfinished_command = unfinished_command,
          .has_changes = disk_.files() != committed()};
}

std::optional<std::string> FakeBranch::commit(const std::string& message, Hooks hooks,
                                              const Snapshot* as_tested) {
  if (hooks == Hooks::run && hooks_complaint) return hooks_complaint;
  move_to(commits.add({message, as_tested != nullptr ? *as_tested : disk_.files(), split(head(), ' ')}));
  return std::nullopt;
}

Branch::Distance FakeBranch::distance_from(const std::string& commit) const {
  const auto beyond = [&](const std::string& tip, const std::string& other) {
    return static_cast<int>(only_in(commits.ancestry_of(tip), commits.ancestry_of(other)).size());
  };
  return {beyond(head(), commit), beyond(commit, head())};
}

Branch::Merge FakeBranch::merge_with(const std::string& commit) {
  const Commits ours = commits.ancestry_of(head());
  const Commits shared = only_in(ours, only_in(ours, commits.ancestry_of(commit)));
  const Snapshot base = files_at(shared.at(0));
  const Snapshot theirs = files_at(commit);
  const Snapshot merged = with_folders_of(theirs, changed_paths(base, theirs), committed());
  const Paths own_changes = changed_paths(base, committed());
  return {commits.add({"Merge\n", merged, {ours.front(), commit}}),
          changed_paths(within(committed(), own_changes), within(merged, own_changes))};
}

Snapshot FakeBranch::files_on_moving_to(const std::string& commit, Snapshot files) const {
  const Snapshot there = files_at(commit);
  return with_folders_of(there, changed_paths(committed(), there), files);
}

void FakeBranch::switch_to(const std::string& name, const std::string& commit) {
  const std::string destination = branches.try_emplace(name, commit.empty() ? head() : commit).first->second;
  disk_.on_disk = files_on_moving_to(destination, disk_.on_disk);
  checked_out = name;
}

std::vector<Branch::Commit> FakeBranch::commits_on(const std::string& branch) const {
  std::vector<Commit> oldest_first;
  for (const auto& id : commits.ancestry_of(branches.contains(branch) ? branches.at(branch) : ""))
    oldest_first.insert(oldest_first.begin(),
                        {id, commits.by_id.at(id).message, commits.by_id.at(id).is_by_the_coach});
  return oldest_first;
}

std::string FakeBranch::store(const std::vector<Version>& versions, const std::string& parent) const {
  std::string last = parent;
  for (const auto& [message, files] : versions) last = commits.add({message, files, split(last, ' '), true});
  return last;
}

}  // namespace kata
