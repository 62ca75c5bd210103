#include "system/branch.hpp"

#include <fmt/core.h>

#include "model/error.hpp"
#include "model/names.hpp"
#include "system/installation.hpp"

namespace kata {
namespace {

// The git command that is waiting to be finished, if any.
std::string unfinished_command(const fs::path& git_folder) {
  if (exists(git_folder / "MERGE_HEAD")) return "merge";
  if (exists(git_folder / "rebase-merge") || exists(git_folder / "rebase-apply")) return "rebase";
  if (exists(git_folder / "CHERRY_PICK_HEAD")) return "cherry-pick";
  return exists(git_folder / "REVERT_HEAD") ? "revert" : "";
}

Refusal refusal(const Workspace& workspace, Journal& journal, const std::string& cause,
                const std::string& remedy) {
  return Refusal(fmt::format("{}: {}. Your files are untouched, and kept as run {}.", cause, remedy,
                             journal.keep(workspace.files())));
}

}  // namespace

void require_no_merge_in_progress(const Workspace& workspace, Journal& journal) {
  if (const auto command = unfinished_command(workspace.git().folder()); !command.empty()) {
    throw refusal(
        workspace, journal, "a " + command + " is in progress",
        fmt::format("mend the files and run git add -A && git {0} --continue, or run git {0} --abort",
                    command));
  }
}

Branch::Branch(const Workspace& workspace, Journal& journal) : workspace_(workspace), journal_(journal) {
  require_no_merge_in_progress(workspace, journal);
  std::string name;
  for (const auto& line :
       lines_of(workspace.git().run({"status", "--porcelain=v2", "--branch", "-unormal"}))) {
    if (line.starts_with("# branch.head ")) name = split(line, ' ').back();
    if (line.starts_with("u "))
      refuse("a file has conflict markers", "see git status, mend it and run git add -A");
    has_changes_ = has_changes_ || !line.starts_with('#');
  }
  if (workspace.pair().empty() || name.starts_with("starter/") || name.starts_with("solution/")) {
    refuse("this clone has no pair's branch yet", "run " + kata_command("start --here --pair ab-cd"));
  }
  if (name == "(detached)") refuse_detached();
  if (name != workspace.branch()) {
    refuse(fmt::format("you are on the branch {}, not {}", name, workspace.branch()),
           fmt::format("run git switch --merge {} && git merge {}", workspace.branch(), shell_word(name)));
  }
}

void Branch::refuse_detached() {
  if (has_changes_) commit("Work on a detached HEAD");
  const std::string kept = rescue(workspace_.git().commit_named("HEAD").value());
  refuse("HEAD is detached",
         fmt::format("your work is on {0}; run git switch {1} && git merge {0}", kept, workspace_.branch()));
}

void Branch::refuse(const std::string& cause, const std::string& remedy) {
  throw refusal(workspace_, journal_, cause, remedy);
}

void Branch::commit(const std::string& message, Hooks hooks) {
  workspace_.git().run({"add", "--all"});
  Words options;
  if (!has_identity()) {
    options = {"-c", "user.name=" + driver_in(journal_.git_settings()), "-c", "user.email=nobody@localhost"};
  }
  if (hooks == Hooks::skip)
    options = options + Words{"-c", "core.hooksPath=/dev/null", "-c", "commit.gpgSign=false"};
  const Words command = {"-c", "maintenance.auto=false", "commit", "--quiet", "--allow-empty", "--file=-"};
  const Outcome outcome = workspace_.git().attempt(options + command, message);
  if (!outcome.succeeded()) {
    refuse("git or one of its hooks refused the commit:\n" + trimmed(outcome.out + outcome.err) + "\nNext",
           "mend that, or skip hooks and signing with " + kata_command("pass --no-verify"));
  }
  has_changes_ = false;
}

bool Branch::has_identity() const { return has_git_identity(journal_.git_settings()); }

std::string Branch::rescue(const std::string& commit) const {
  std::string name = fmt::format("rescue/{}-{}", workspace_.pair(), commit.substr(0, 7));
  workspace_.git().run({"update-ref", "refs/heads/" + name, commit});
  return name;
}

bool has_git_identity(const std::map<std::string, std::string>& git_settings) {
  const auto is_set = [&](const std::string& setting, const char* author, const char* committer) {
    return (git_settings.contains(setting) && !git_settings.at(setting).empty()) ||
           (!environment(author).empty() && !environment(committer).empty());
  };
  return is_set("user.name", "GIT_AUTHOR_NAME", "GIT_COMMITTER_NAME") &&
         is_set("user.email", "GIT_AUTHOR_EMAIL", "GIT_COMMITTER_EMAIL");
}

}  // namespace kata
