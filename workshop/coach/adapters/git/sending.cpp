#include "adapters/git/git_ports.hpp"

#include <fmt/format.h>

#include "adapters/git/shared_files.hpp"
#include "formats/json.hpp"

namespace kata {
namespace {

// The subjects of the commits that the coach makes. What a person commits with git is their own business.
const std::string made_by_the_coach =
    "--grep=^(Start|Begin|Pass|Green:|Keep|Catch up|Go|Work on a detached)[ ,]";

struct Unsent {
  std::string commit;
  std::string time;
  std::string message;
  std::map<std::string, std::string> changes{};  // By path, as "MODE ID". A removal has the mode 000000.
};

// Oldest first.
std::vector<Unsent> commits_in(const Git& git, const Arguments& range) {
  const Arguments log = {"log",    "-z",          "--reverse",    "--raw",
                         "--root", "--no-abbrev", "--no-renames", "--format=%H %ct %B"};
  const Strings words = split(git.run(log + range + Arguments{"--"}), '\0');
  std::vector<Unsent> commits;
  for (std::size_t at = 0; at < words.size(); ++at) {
    // A change is ":MODE MODE ID ID STATUS", and then its path.
    const Strings fields = split(trimmed(words[at]), ' ');
    if (fields.at(0).starts_with(':')) {
      commits.back().changes[words.at(++at)] = fields.at(1) + " " + fields.at(3);
    } else {
      commits.push_back({fields[0], fields.at(1), text_after(text_after(words[at], " "), " ")});
    }
  }
  return commits;
}

std::map<std::string, std::string> files_of(const Git& git, const std::string& commit) {
  std::map<std::string, std::string> files;
  // Each is "MODE TYPE ID\tPATH".
  for (const auto& line : split(git.run({"ls-tree", "-r", "-z", commit}), '\0'))
    files[text_after(line, "\t")] = replaced(text_before(line, "\t"), " blob ", " ");
  return files;
}

bool is_a_removal(const std::string& change) { return change.starts_with("000000"); }

Paths paths_changed_by(const std::vector<Unsent>& commits) {
  std::set<std::string> paths;
  for (const Unsent& commit : commits) {
    for (const auto& [path, change] : commit.changes) {
      if (!is_a_removal(change)) paths.insert(path);
    }
  }
  return {paths.begin(), paths.end()};
}

// A commit that the coach made by itself is no pass. So a file that is not code goes only as it is now, or as
// it was passed if it is still there.
bool hold_what_nobody_passed(const std::vector<Unsent>& commits,
                             const std::map<std::string, std::string>& now, const Layout& layout) {
  for (const Unsent& commit : commits) {
    for (const auto& [path, change] : commit.changes) {
      if (is_a_removal(change) || layout.is_source_of_the_kata(path)) continue;
      if (!now.contains(path) || (now.at(path) != change && !commit.message.starts_with("Pass"))) return true;
    }
  }
  return false;
}

}  // namespace

std::string journal_for_the_room(const Git& git, const Manifest& pair, const std::string& last_sent,
                                 const std::string& base) {
  const std::string own = own_journal_ref(git);
  auto entries = commits_in(git, {"--first-parent", last_sent.empty() ? own : last_sent + ".." + own});
  if (entries.empty()) return base;
  entries.front().changes.merge(last_sent.empty() ? std::map<std::string, std::string>{}
                                                  : files_of(git, last_sent));

  Paths sources = paths_changed_by(entries);
  std::erase_if(sources,
                [layout = pair.layout()](const auto& path) { return !layout.is_source_of_the_kata(path); });
  std::set<std::string> may_go(sources.begin(), sources.end());
  for (const auto& path : SharedFiles(git).private_among(sources, /*are_from_commits=*/false))
    may_go.erase(path);

  std::string script;
  for (const Unsent& entry : entries) {
    const std::string message = message_for_the_room(entry.message, entry.commit);
    script += fmt::format("commit {}\nmark :1\ncommitter kata <{}> {} +0000\ndata {}\n{}\n", unnamed_ref,
                          coach_email, entry.time, message.size(), message);
    if (&entry == entries.data()) script += (base.empty() ? "" : "from " + base + "\n") + "deleteall\n";
    for (const auto& [path, change] : entry.changes) {
      if (may_go.contains(path) || is_a_removal(change))
        script += (is_a_removal(change) ? "D " : "M " + change + " ") + quoted_path(path) + "\n";
    }
  }
  return last_commit_imported(git, script, unnamed_ref);
}

std::string commit_for_the_room(const Git& git, const Manifest& pair, const std::string& commit) {
  const Arguments unsent = {commit, "--not", "--remotes=" + git.room()};
  // An exercise's first commit is its starter.
  const Arguments not_the_starter = git.adoption() ? Arguments{} : Arguments{"--min-parents=1"};
  const auto commits =
      commits_in(git, Arguments{"--extended-regexp", made_by_the_coach} + not_the_starter + unsent);
  if (commits.empty()) return commit;

  const Paths staying = SharedFiles(git).private_among(paths_changed_by(commits), /*are_from_commits=*/true);
  if (staying.empty() && !hold_what_nobody_passed(commits, files_of(git, commit), pair.layout()))
    return commit;

  Commits parents;
  for (const auto& line : lines_of(git.run(Arguments{"rev-list", "--boundary"} + unsent))) {
    if (line.starts_with('-')) parents.push_back(line.substr(1));
  }
  const Snapshot in_the_room = parents.empty() ? Snapshot{} : snapshot_at(git, parents.front());
  std::string one =
      store(git, {commits.back().message, with_folders_of(in_the_room, staying, snapshot_at(git, commit)),
                  parents, SystemClock().now()});
  git.run({"update-ref", "refs/kata/unsent/" + git.commit_named("HEAD").value(), "HEAD"});
  git.run({"reset", "--quiet", "--mixed", one});
  return one;
}

}  // namespace kata
