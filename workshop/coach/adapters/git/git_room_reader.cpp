#include "adapters/git/git_room_reader.hpp"

#include <cstdlib>

#include "adapters/git/git_journal.hpp"
#include "adapters/os/file_lock.hpp"
#include "formats/entry_format.hpp"
#include "model/files/snapshot.hpp"
#include "model/journal/clocks.hpp"
#include "model/parallel.hpp"
#include "text/columns.hpp"
#include "text/strings.hpp"

namespace kata {
namespace {

constexpr std::size_t entries_for_a_row = 40;
constexpr int entries_for_a_long_red = 1000;

// For each name, the commit if there is one of a size that can be read: anyone in a room can write anything.
std::vector<std::optional<StoredEntry>> commits_named(const Git& git, const Names& names) {
  std::vector<std::optional<StoredEntry>> commits(names.size());
  if (names.empty()) return commits;
  const Strings found =
      lines_of(git.run({"cat-file", "--batch-check", "--buffer"}, joined(names, "\n") + "\n"));
  Commits readable;
  for (std::size_t at = 0; at < found.size(); ++at) {
    const Strings fields = split(found[at], ' ');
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

bool has_a_green_run(const History& history) {
  return std::any_of(history.begin(), history.end(), [](const Entry& entry) { return entry.run.is_green(); });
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

GitRoomReader::GitRoomReader(const std::string& address, const Clock& clock)
    : room_(address), clock_(clock) {}

void GitRoomReader::refresh() {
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

// One broken ref fails a whole fetch. Halving finds it in a few.
void GitRoomReader::fetch_what_can_be(const Names& refs) {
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
void GitRoomReader::compare_clocks(const Refs& arrived) const {
  for (const auto& [ref, presence] : presences_at(mirror_, arrived))
    replace_file(clock_file_for(ref), {std::to_string(offset_shown_by(presence, clock_.now()).count())});
}

fs::path GitRoomReader::clock_file_for(const std::string& presence_ref) const {
  return mirror_.root() / "clocks" / digest(presence_ref);
}

std::optional<Time> GitRoomReader::last_refreshed() const {
  const auto stored = read_text(mirror_.root() / "refreshed");
  return stored ? std::optional(Time(Duration(std::atoll(stored->c_str())))) : std::nullopt;
}

void GitRoomReader::read_the_journals(const Refs& journals) {
  auto known = std::exchange(by_commit_, {});
  Commits news;
  Names names;
  for (const auto& [ref, commit] : journals) {
    if (known.contains(commit)) by_commit_.insert(known.extract(commit));
    if (!by_commit_.try_emplace(commit).second) continue;
    news.push_back(commit);
    for (std::size_t back = 0; back < entries_for_a_row; ++back)
      names.push_back(commit + "~" + std::to_string(back));
  }
  const auto commits = commits_named(mirror_, names);

  in_parallel(news.size(), [&](std::size_t at) {
    std::vector<StoredEntry> stored;
    for (std::size_t back = 0; back < entries_for_a_row; ++back) {
      if (const auto& commit = commits[at * entries_for_a_row + back]) stored.push_back(*commit);
    }
    Report& report = by_commit_.at(news[at]);
    report.latest = history_in(stored);
    report.problem = problem_with(commits[at * entries_for_a_row]);
    // The tries of a long red are counted from its beginning.
    // And each earlier round has a row of its own.
    const bool may_have_earlier_rounds = !report.latest.empty() && report.latest.back().round > 1;
    if (stored.size() == entries_for_a_row && (may_have_earlier_rounds || !has_a_green_run(report.latest)))
      report.latest = history_in(stored_entries(mirror_, stored.front().commit,
                                                may_have_earlier_rounds ? 2000 : entries_for_a_long_red));
  });
}

std::vector<Report> GitRoomReader::reports() {
  Refs journals = refs_at(mirror_, {journal_refs});
  for (const auto& ref : unfetched_) {
    if (ref.starts_with(journal_refs)) journals.try_emplace(ref, "unfetched");
  }
  read_the_journals(journals);
  const auto presences = presences_at(mirror_, refs_at(mirror_, {presence_refs}));

  std::vector<Report> reports;
  for (const auto& [ref, commit] : journals) {
    Report& report = reports.emplace_back(by_commit_.at(commit));
    const Strings names = split(ref, '/');
    report.pair = clipped(names.at(3), 80);
    report.exercise = names.size() > 4 ? clipped(names[4], 80) : "";
    if (unfetched_.contains(ref)) report.problem = "the journal cannot be fetched";

    const std::string presence = replaced(ref, journal_refs, presence_refs);
    if (presences.contains(presence)) report.presence = presences.at(presence);
    report.clock_is_behind = Duration(std::atoll(read_text(clock_file_for(presence)).value_or("0").c_str()));
  }
  return reports;
}

std::vector<History> GitRoomReader::journals_of(const Manifest& pair, int most) const {
  std::vector<History> journals;
  for (const auto& [ref, commit] : refs_at(mirror_, {"--count=16", journal_refs_of(pair)}))
    journals.push_back(history_in(stored_entries(mirror_, commit, most)));
  return journals;
}

std::map<std::string, std::string> GitRoomReader::changes_by(const Commits& commits) const {
  return patches_of(mirror_, commits);
}

}  // namespace kata
