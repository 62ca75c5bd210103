#include "fakes/fake_room.hpp"

#include <set>

#include "text/text.hpp"

namespace kata {

Names FakeRoom::pairs_at(const std::string& address, const std::string& exercise) const {
  host_.answer(address);
  Names pairs;
  for (const auto& [branch, commit] : host_.branches) {
    if (branch == Manifest{exercise, pair_of_branch(branch)}.branch())
      pairs.push_back(pair_of_branch(branch));
  }
  return pairs;
}

std::optional<std::string> FakeRoom::fetch(const Manifest& pair, const Cancellation& /*cancelled*/) {
  ++host_.fetches;
  host_.answer(address_);
  journal_.fetched = host_.journals;
  std::erase_if(journal_.fetched, [&](const auto& each) {
    return each.first == clone_ || each.second.back().pair != pair.pair;
  });
  if (!host_.branches.contains(pair.branch())) return std::nullopt;
  has_answered_ = true;
  return host_.branches.at(pair.branch());
}

Names FakeRoom::exercises_of(const std::string& pair) const {
  std::set<std::string> exercises;
  for (const auto& [clone, history] : journal_.fetched) {
    if (history.back().pair == pair) exercises.insert(flattened(history.back().exercise));
  }
  return {exercises.begin(), exercises.end()};
}

Room::Pushed FakeRoom::push(const Manifest& pair, const std::string& commit, Hooks /*hooks*/) {
  const bool journal_was_refused = !push_journal(pair, std::nullopt, {});
  const std::string ours = commit == "HEAD" ? branch_.head() : commit;
  std::string& theirs = host_.branches[pair.branch()];
  has_answered_ = true;
  if (theirs == ours) return {Delivery::up_to_date, journal_was_refused};
  if (!theirs.empty() && !includes(host_.commits.ancestry_of(ours), theirs))
    return {Delivery::behind, journal_was_refused};
  theirs = ours;
  return {Delivery::delivered, journal_was_refused};
}

bool FakeRoom::push_journal(const Manifest& /*pair*/, std::optional<Presence> presence,
                            const Cancellation& /*cancelled*/) {
  ++host_.pushes;
  host_.answer(address_);
  if (!shares_journal_) return true;
  if (!host_.takes_journals) return false;
  host_.journals[clone_] = journal_.own;
  if (presence) host_.presences[clone_] = *presence;
  return true;
}

void FakeRoomReader::refresh() {
  host_.answer(host_.address);
  seen_ = host_;
  refreshed_ = clock_.now();
}

std::vector<Report> FakeRoomReader::reports() {
  std::vector<Report> reports;
  for (const auto& [clone, history] : seen_.journals) {
    reports.push_back({history.back().pair, flattened(history.back().exercise), history});
    if (seen_.presences.contains(clone)) reports.back().presence = seen_.presences.at(clone);
  }
  return reports;
}

}  // namespace kata
