#include "review/room.hpp"

#include <fmt/core.h>

#include "model/entry_format.hpp"
#include "model/error.hpp"
#include "model/names.hpp"
#include "system/clock.hpp"
#include "system/git_objects.hpp"
#include "system/installation.hpp"
#include "system/repository_lock.hpp"

namespace kata {
namespace {

Report report_for(const std::string& ref) {
  const Words names = split(ref.substr(journal_refs.size()), '/');
  return {clipped(names.at(0), 80), names.size() > 1 ? clipped(names[1], 80) : ""};
}

}  // namespace

Room::Room(const std::string& url)
    : url_(remote_address(url)), mirror_(cache_folder() / "rooms" / digest(url_)) {
  const FileLock lock(mirror_.root().string() + ".lock");
  if (exists(mirror_.root() / ".git/config")) return;
  create_directories(mirror_.root());
  mirror_.run({"init", "--quiet", "--template="});
}

Outcome Room::fetch(const std::string& refs) const {
  return mirror_.reach({"fetch", "--quiet", "--prune", "--no-tags", "--no-write-fetch-head", "--", url_,
                        "+" + refs + ":" + refs});
}

// Returns the trouble, if the remote is out of reach.
std::string Room::refresh(Words& unfetched) const {
  const RepositoryLock lock(mirror_);
  if (!fetch(journal_refs + "*").succeeded()) {
    const Outcome listed = mirror_.reach({"ls-remote", "--", url_, journal_refs + "*"});
    if (!listed.succeeded()) return trouble_with_remote(listed);
    // The remote is there, so one journal is too big or broken. The others still get through, one by one.
    const std::string mirrored = mirror_.run({"for-each-ref", "--format=%(objectname)%09%(refname)"});
    for (const auto& line : lines_of(listed.out)) {
      const std::string ref = line.substr(line.find('\t') + 1);
      if (ref.starts_with(journal_refs) && !contains(mirrored, line) && !fetch(ref).succeeded())
        unfetched.push_back(ref);
    }
  }
  write_file(mirror_.root() / "refreshed", {});
  return "";
}

std::vector<Report> Room::reports(const Words& unfetched) {
  std::vector<Report> reports;
  Words commits;
  std::vector<std::size_t> readable;
  for (const auto& line : lines_of(
           mirror_.run({"for-each-ref", "--format=%(objectname) %(objectsize) %(refname)", journal_refs}))) {
    const Words fields = split(line, ' ');
    Seen& seen = seen_[fields.at(2)];
    if (seen.commit != fields[0]) seen = {fields[0], has_looked_ ? std::optional(now()) : std::nullopt};
    reports.push_back(report_for(fields[2]));
    reports.back().arrived = seen.arrived;
    if (std::stoull(fields[1]) > largest_entry) {
      reports.back().problem = "the journal is too large to read";
    } else {
      commits.push_back(fields[0]);
      readable.push_back(reports.size() - 1);
    }
  }
  const Words objects = objects_named(mirror_, commits);
  for (std::size_t at = 0; at < objects.size(); ++at) {
    try {
      reports[readable[at]].latest = entry_from(objects[at]);
    } catch (const Error& problem) {
      reports[readable[at]].problem = problem.what();
    }
  }
  for (const auto& ref : unfetched)
    reports.emplace_back(report_for(ref)).problem = "the journal cannot be fetched";
  return reports;
}

RoomView Room::look() {
  Words unfetched;
  std::string trouble = refresh(unfetched);
  if (!trouble.empty()) {
    std::error_code never;
    const auto age = fs::file_time_type::clock::now() - last_write_time(mirror_.root() / "refreshed", never);
    if (never) throw Error(trouble);
    trouble = fmt::format("This view is {} old: {}",
                          spoken(std::chrono::duration_cast<std::chrono::milliseconds>(age)), trouble);
  }
  const auto heard = reports(unfetched);
  // After a gap, what arrives may have been waiting for long.
  has_looked_ = trouble.empty();
  return {rows_from(heard, now()), trouble};
}

}  // namespace kata
