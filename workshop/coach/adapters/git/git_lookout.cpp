#include "adapters/git/git_lookout.hpp"

#include <cstdlib>

#include "adapters/git/journal_refs.hpp"
#include "adapters/git/remote.hpp"
#include "adapters/os/file_lock.hpp"
#include "adapters/os/installation.hpp"
#include "formats/entry_format.hpp"
#include "model/digest.hpp"
#include "text/columns.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

constexpr std::size_t entries_for_a_row = 40;
// An arrival says when a laptop sent something only to within the time since the last look.
constexpr std::chrono::seconds longest_gap_for_comparing_clocks{30};

Report with_names_of(const std::string& ref, Report report) {
  const Pieces names = split(ref.substr(journal_refs.size()), '/');
  report.pair = clipped(names.at(0), 80);
  report.exercise = names.size() > 1 ? clipped(names[1], 80) : "";
  return report;
}

// For each name, the commit if there is one of a size that can be read: anyone in a room can write anything.
std::vector<std::optional<StoredEntry>> commits_named(const Git& git, const Names& names) {
  std::vector<std::optional<StoredEntry>> commits(names.size());
  if (names.empty()) return commits;
  const Pieces found =
      lines_of(git.run({"cat-file", "--batch-check", "--buffer"}, joined(names, "\n") + "\n"));
  Commits readable;
  for (std::size_t at = 0; at < found.size(); ++at) {
    const Pieces fields = split(found[at], ' ');
    if (fields.size() != 3 || fields[1] != "commit" || std::stoull(fields[2]) > largest_entry) continue;
    commits.at(at) = {fields[0], "", ""};
    readable.push_back(fields[0]);
  }
  const auto objects = objects_named(git, readable);
  auto object = objects.begin();
  for (auto& commit : commits) {
    if (!commit) continue;
    commit->tree = text_after(first_line(*object), " ");
    commit->message = *object++;
  }
  return commits;
}

std::string problem_with(const std::optional<StoredEntry>& latest) {
  try {
    if (!latest) return "the journal is too large to read";
    entry_from(latest->message);
    return "";
  } catch (const Error& problem) {
    return problem.what();
  }
}

std::map<std::string, Presence> presences_at(const Git& git, const Refs& refs) {
  Commits commits;
  for (const auto& [ref, commit] : refs) commits.push_back(commit);
  const auto stored = commits_named(git, commits);
  std::map<std::string, Presence> presences;
  auto each = stored.begin();
  for (const auto& [ref, commit] : refs) {
    if (const auto presence = presence_from(each++->value_or(StoredEntry{}).message))
      presences[ref] = *presence;
  }
  return presences;
}

}  // namespace

GitLookout::GitLookout(const std::string& address, const Clock& clock) : room_(address), clock_(clock) {}

void GitLookout::refresh() {
  const Refs there =
      refs_in_remote(mirror_, room_.address, {journal_refs + "*", presence_refs + "*", round_ref});
  const FileLock held = room_.lock();
  Refs here = refs_at(mirror_, {journal_refs, presence_refs, round_ref});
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

// One broken ref fails a whole fetch. Halving finds it in a few.
void GitLookout::fetch_what_can_be(const Names& refs) {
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
void GitLookout::compare_clocks(const Refs& arrived) const {
  for (const auto& [ref, presence] : presences_at(mirror_, arrived)) {
    const Duration behind = clock_.now() - presence.time;
    const bool is_wrong = std::chrono::abs(behind) > 2 * longest_gap_for_comparing_clocks;
    replace_file(clock_file_for(ref), {std::to_string(is_wrong ? behind.count() : 0)});
  }
}

fs::path GitLookout::clock_file_for(const std::string& presence_ref) const {
  return mirror_.root() / "clocks" / digest(presence_ref);
}

std::optional<Time> GitLookout::last_refreshed() const {
  const auto stored = read_text(mirror_.root() / "refreshed");
  return stored ? std::optional(Time(Duration(std::atoll(stored->c_str())))) : std::nullopt;
}

void GitLookout::read_new_journals(const Refs& journals) const {
  std::map<std::string, Report> still_wanted;
  Commits tips;
  Names names;
  for (const auto& [ref, commit] : journals) {
    if (still_wanted.insert(by_commit_.extract(commit)).inserted || !still_wanted.try_emplace(commit).second)
      continue;
    tips.push_back(commit);
    for (std::size_t back = 0; back < entries_for_a_row; ++back)
      names.push_back(commit + "~" + std::to_string(back));
  }
  by_commit_ = std::move(still_wanted);
  const auto commits = commits_named(mirror_, names);
  for (std::size_t at = 0; at < tips.size(); ++at) {
    std::vector<StoredEntry> stored;
    for (std::size_t back = 0; back < entries_for_a_row; ++back) {
      if (const auto& commit = commits[at * entries_for_a_row + back]) stored.push_back(*commit);
    }
    by_commit_[tips[at]] = {"", "", history_in(stored), problem_with(commits[at * entries_for_a_row])};
  }
}

std::vector<Report> GitLookout::reports() const {
  const Refs journals = refs_at(mirror_, {journal_refs});
  read_new_journals(journals);
  const auto presences = presences_at(mirror_, refs_at(mirror_, {presence_refs}));
  std::vector<Report> reports;
  for (const auto& [ref, commit] : journals) {
    Report& report = reports.emplace_back(with_names_of(ref, by_commit_.at(commit)));
    const std::string presence = replaced(ref, journal_refs, presence_refs);
    if (presences.contains(presence)) report.presence = presences.at(presence);
    report.clock_is_behind = Duration(std::atoll(read_text(clock_file_for(presence)).value_or("0").c_str()));
  }
  for (const auto& ref : unfetched_) {
    if (ref.starts_with(journal_refs))
      reports.push_back(with_names_of(ref, {"", "", {}, "the journal cannot be fetched"}));
  }
  return reports;
}

std::vector<History> GitLookout::journals_of(const Manifest& pair, int most) const {
  std::vector<History> journals;
  for (const auto& [ref, commit] : refs_at(mirror_, {"--count=16", journal_refs_of(pair)}))
    journals.push_back(history_in(stored_entries(mirror_, commit, most)));
  return journals;
}

std::map<std::string, std::string> GitLookout::changes_by(const Commits& commits) const {
  return patches_of(mirror_, commits);
}

}  // namespace kata
