#include <cstdlib>
#include <set>
#include <string>

#include "adapters/git/git.hpp"
#include "adapters/git/git_ports.hpp"
#include "adapters/os/waiting.hpp"
#include "formats/json.hpp"
#include "model/files/snapshot.hpp"
#include "model/journal/journal.hpp"
#include "model/parallel.hpp"
#include "ports/room.hpp"
#include "ports/workspace.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

constexpr int entries_for_a_row = 40;
constexpr int entries_for_a_long_story = 2000;

// Anyone in a room can write anything, so one journal's problem is its own.
Report report_on(const std::string& commit, const Git& git) {
  Report report;
  try {
    const auto stored = stored_entries(git, commit, entries_for_a_row);
    report.latest = history_in(stored);
    // The tries of a long red are counted from its beginning, and each earlier round has a row of its own.
    const bool is_enough =
        std::ranges::any_of(report.latest, [](const Entry& entry) { return entry.run.is_green(); }) &&
        report.latest.back().round <= 1;
    if (stored.size() == entries_for_a_row && !is_enough)
      report.latest = history_in(stored_entries(git, commit, entries_for_a_long_story));
    entry_from(stored.empty() ? "" : stored.front().message);
  } catch (const Error& problem) {
    report.problem = clipped(first_line(problem.what()), 80);
  }
  return report;
}

// A remote's journals, mirrored in the cache. A refresh brings its notice board up to date as well.
class GitRoomReader : public RoomReader {
 public:
  GitRoomReader(const std::string& address, const Clock& clock) : room_(address), clock_(clock) {}

  void refresh() override {
    auto listing = meanwhile([&] {
      return refs_in_remote(mirror_, room_.address, {journal_refs + "*", presence_refs + "*", round_ref});
    });
    Refs here = refs_at(mirror_, {journal_refs, presence_refs, round_ref});
    const Refs there = listing.get();
    const FileLock held = room_.lock();

    std::string deletions;
    for (const auto& [ref, commit] : here) deletions += there.contains(ref) ? "" : "delete " + ref + "\n";
    if (!deletions.empty()) mirror_.run({"update-ref", "--stdin"}, deletions);

    Names news;
    Refs arrived;
    for (const auto& [ref, commit] : there) {
      if (ref.starts_with("refs/kata/") && here[ref] != commit) news.push_back(ref);
      if (ref.starts_with(presence_refs) && here[ref] != commit) arrived[ref] = commit;
    }
    unfetched_.clear();
    if (!news.empty()) fetch_what_can_be(news);
    if (const auto before = last_refreshed();
        before && clock_.now() - *before < longest_gap_for_comparing_clocks)
      compare_clocks(arrived);
    replace_file(mirror_.root() / "refreshed", {std::to_string(clock_.now().time_since_epoch().count())});
  }

  std::optional<Time> last_refreshed() const override {
    const auto stored = read_text(mirror_.root() / "refreshed");
    return stored ? std::optional(Time(Duration(std::atoll(stored->c_str())))) : std::nullopt;
  }

  std::vector<Report> reports() override {
    Refs journals = refs_at(mirror_, {journal_refs});
    for (const auto& ref : unfetched_) {
      if (ref.starts_with(journal_refs)) journals.try_emplace(ref, "unfetched");
    }
    read_the_journals(journals);
    auto presences = commits_below(mirror_, presence_refs);

    std::vector<Report> reports;
    for (const auto& [ref, commit] : journals) {
      Report& report = reports.emplace_back(by_commit_.at(commit));
      const Strings names = split(ref, '/');
      report.pair = clipped(names.at(3), 80);
      report.exercise = names.size() > 4 ? clipped(names[4], 80) : "";
      if (unfetched_.contains(ref)) report.problem = "the journal cannot be fetched";

      const std::string presence = replaced(ref, journal_refs, presence_refs);
      report.presence = presence_from(presences[presence].message);
      report.clock_is_behind =
          Duration(std::atoll(read_text(clock_file_for(presence)).value_or("0").c_str()));
    }
    return reports;
  }

  std::vector<History> journals_of(const Manifest& pair, int most) const override {
    std::vector<History> journals;
    for (const auto& [ref, commit] : refs_at(mirror_, {"--count=16", journal_refs_of(pair)}))
      journals.push_back(history_in(stored_entries(mirror_, commit, most)));
    return journals;
  }

  Snapshot files_at(const std::string& commit) const override { return snapshot_at(mirror_, commit); }

  std::map<std::string, std::string> changes_by(const Commits& commits) const override {
    return patches_of(mirror_, commits);
  }

 private:
  // One broken ref fails a whole fetch. Halving finds it in a few.
  void fetch_what_can_be(const Names& refs) {
    Arguments refspecs;
    for (const auto& ref : refs) refspecs.push_back(joined({"+" + ref, ref}, ":"));
    const Outcome outcome = fetch_from(mirror_, room_.address, refspecs);
    if (outcome.succeeded()) return;
    if (outcome.end == Outcome::End::timed_out) throw trouble_with_remote(outcome);
    if (refs.size() == 1) {
      unfetched_.insert(refs.front());
      return;
    }
    const auto middle = refs.begin() + std::ssize(refs) / 2;
    fetch_what_can_be({refs.begin(), middle});
    fetch_what_can_be({middle, refs.end()});
  }

  // Stored, so that the page and a terminal agree.
  void compare_clocks(const Refs& arrived) const {
    for (const auto& [ref, stored] : commits_below(mirror_, presence_refs)) {
      if (const auto presence = presence_from(stored.message); presence && arrived.contains(ref))
        replace_file(clock_file_for(ref), {std::to_string(offset_shown_by(*presence, clock_.now()).count())});
    }
  }

  void read_the_journals(const Refs& journals) {
    auto known = std::exchange(by_commit_, {});
    Commits news;
    for (const auto& [ref, commit] : journals) {
      if (known.contains(commit)) by_commit_.insert(known.extract(commit));
      if (by_commit_.try_emplace(commit).second) news.push_back(commit);
    }
    in_parallel(news.size(), [&](std::size_t at) { by_commit_.at(news[at]) = report_on(news[at], mirror_); });
  }

  fs::path clock_file_for(const std::string& presence_ref) const {
    return mirror_.root() / "clocks" / digest(presence_ref);
  }

  RoomMirror room_;
  const Git& mirror_ = room_.git;
  const Clock& clock_;
  std::set<std::string> unfetched_;
  std::map<std::string, Report> by_commit_;  // So that a watch reads only what is new.
};

}  // namespace

std::unique_ptr<RoomReader> git_room_reader(const std::string& address, const Clock& clock) {
  return std::make_unique<GitRoomReader>(address, clock);
}

}  // namespace kata
