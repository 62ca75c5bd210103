#include "system/git.hpp"

#include "model/error.hpp"
#include "system/installation.hpp"

namespace kata {

Command Git::command(const Words& arguments) const {
  return {
      .words = Words{"git", "-c", "core.quotePath=false", "-c", "log.showSignature=false"} + arguments,
      .folder = root_,
      .set = {"LC_ALL=C", "GIT_CEILING_DIRECTORIES=" + root_.parent_path().string(), "GIT_TERMINAL_PROMPT=0",
              "GIT_OPTIONAL_LOCKS=0", "GIT_EDITOR=true"},
      .unset = {"GIT_DIR=", "GIT_WORK_TREE=", "GIT_INDEX_FILE=", "GIT_COMMON_DIR=", "GIT_OBJECT_DIRECTORY="},
      .survives_interruption = true,
      .may_leave_daemons = true};
}

fs::path Git::folder() const {
  if (is_directory(root_ / ".git")) return root_ / ".git";
  return first_line(run({"rev-parse", "--absolute-git-dir"}));
}

Outcome Git::attempt(const Words& arguments, const std::string& input) const {
  Command git = command(arguments);
  git.input = input;
  Outcome outcome = execute(git);
  if (outcome.end == Outcome::End::not_started) throw Error(outcome.err + ": run " + setup_command());
  return outcome;
}

std::string Git::run(const Words& arguments, const std::string& input) const {
  Outcome outcome = attempt(arguments, input);
  if (outcome.succeeded()) return std::move(outcome.out);
  throw Error("git " + arguments.front() + " failed: " + trimmed(outcome.err + outcome.out) +
              "\nRun git status to see where things stand.");
}

Outcome Git::reach(const Words& arguments, const Cancellation& cancelled) const {
  Command git = command(arguments);
  git.set = git.set + Words{"GIT_ASKPASS=false", "SSH_ASKPASS_REQUIRE=never", "GCM_INTERACTIVE=never"};
  git.timeout = std::chrono::seconds(whole_number(environment("KATA_REMOTE_TIMEOUT")).value_or(15));
  git.survives_interruption = false;
  git.cancelled = cancelled;
  return execute(git);
}

std::map<std::string, std::string> Git::settings() const {
  std::map<std::string, std::string> all;
  for (const auto& setting : split(run({"config", "--list", "-z"}), '\0')) {
    const std::string name = first_line(setting);
    all[name] = setting.substr(std::min(name.size() + 1, setting.size()));
  }
  return all;
}

std::optional<std::string> Git::commit_named(const std::string& name) const {
  const Outcome outcome = attempt({"rev-parse", "--verify", "--quiet", name + "^{commit}"});
  return outcome.succeeded() ? std::optional(first_line(outcome.out)) : std::nullopt;
}

bool Git::is_ancestor(const std::string& ancestor, const std::string& descendant) const {
  return attempt({"merge-base", "--is-ancestor", ancestor, descendant}).succeeded();
}

std::string trouble_with_remote(const Outcome& outcome) {
  if (outcome.end == Outcome::End::timed_out) return "the remote did not answer in time: check the network";
  for (const char* sign : {"could not read Username", "could not read Password", "Authentication failed",
                           "Permission denied (", "Host key verification"}) {
    if (contains(outcome.err, sign)) {
      return "the remote wants a password or key, and kata never asks: run ssh-add, or run "
             "git config --global credential.helper cache and then git fetch once";
    }
  }
  if (const auto remedy = outcome.err.find("git config --global --add safe.directory");
      remedy != std::string::npos) {
    return "git distrusts a remote in another user's folder: run " + first_line(outcome.err.substr(remedy));
  }
  return "the remote cannot be reached or refused (" + first_line(trimmed(outcome.err)) +
         "): check the network and the address";
}

std::string remote_address(const std::string& url) {
  std::error_code not_a_path;
  if (fs::exists(url, not_a_path)) return fs::absolute(url).lexically_normal();
  if (url.empty() || url.starts_with('-')) {
    throw Error("'" + url + "' is not a git remote: give a URL or a folder, as in git@example.org:room.git");
  }
  // As git does, take it for a path unless a colon comes before any slash.
  return url.find(':') < url.find('/') ? url : fs::absolute(url).lexically_normal().string();
}

}  // namespace kata
