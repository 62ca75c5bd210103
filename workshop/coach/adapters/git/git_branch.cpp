#include <utility>

#include "adapters/git/git.hpp"
#include "adapters/git/git_ports.hpp"
#include "adapters/git/staging.hpp"
#include "adapters/os/waiting.hpp"
#include "model/files/layout.hpp"
#include "model/parallel.hpp"
#include "ports/workspace.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

const std::string owners_commit_note = "kata-owners-commit";
const Arguments without_hooks = {"-c", "core.hooksPath=/dev/null", "-c", "commit.gpgSign=false"};

// The last two are refs, which are no files in a repository with reftable.
std::string unfinished_command_in(const Git& git) {
  const fs::path folder = git.folder();
  if (exists(folder / "MERGE_HEAD")) return "merge";
  if (exists(folder / "rebase-merge") || exists(folder / "rebase-apply")) return "rebase";
  if (git.commit_named("CHERRY_PICK_HEAD")) return "cherry-pick";
  return git.commit_named("REVERT_HEAD") ? "revert" : "";
}

// "1 .M N... 100644 100644 100644 ID ID path"
std::string path_in(const std::string& change) {
  std::string rest = change;
  for (int field = 0; field < 8; ++field) rest = text_after(rest, " ");
  return rest;
}

class GitBranch : public Branch {
 public:
  explicit GitBranch(Git git) : git_(std::move(git)) {}

  State state() const override {
    auto unfinished = meanwhile([&] { return unfinished_command_in(git_.owner().value_or(git_)); });
    State state;
    auto asking = meanwhile([&] { return Staging(git_); });
    const Arguments status = {"status",   "--porcelain=v2",           "-z",
                              "--branch", "--no-ahead-behind",        "--no-renames",
                              "-uno",     "--ignore-submodules=dirty"};
    Paths changed;
    for (const auto& line : split(git_.run(status), '\0')) {
      if (line.starts_with("# branch.head ") && !line.ends_with("(detached)"))
        state.name = split(line, ' ').back();
      if (line.starts_with("# branch.oid ") && !line.ends_with("(initial)"))
        state.head = split(line, ' ').back();
      state.has_conflicts = state.has_conflicts || line.starts_with("u ");
      if (line.starts_with("1 ")) changed.push_back(path_in(line));
    }
    state.unfinished_command = unfinished.get();
    state.has_changes = state.has_conflicts || asking.get().would_change_anything(changed);
    return state;
  }

  Driver driver() const override {
    const auto is_set = [&](const std::string& setting, const char* author, const char* committer) {
      return !git_.setting(setting).empty() ||
             (!environment(author).empty() && !environment(committer).empty());
    };
    std::string name = environment("GIT_AUTHOR_NAME");
    if (name.empty()) name = git_.setting("user.name");
    if (name.empty()) name = login_name();
    return {name.empty() ? "unnamed" : name,
            is_set("user.name", "GIT_AUTHOR_NAME", "GIT_COMMITTER_NAME") &&
                is_set("user.email", "GIT_AUTHOR_EMAIL", "GIT_COMMITTER_EMAIL")};
  }

  std::optional<std::string> commit(const std::string& message, Hooks hooks,
                                    const Snapshot* as_tested) override {
    auto committer = meanwhile([&] { return driver(); });
    const Staging staging(git_);
    staging.stage_the_disk();
    if (as_tested != nullptr) staging.put_back(*as_tested);

    Arguments options = hooks == Hooks::skip ? without_hooks : Arguments{};
    if (const Driver who = committer.get(); !who.has_git_identity)
      options += Arguments{"-c", "user.name=" + who.name, "-c", "user.email=nobody@localhost"};
    const Outcome outcome =
        git_.attempt(options + Arguments{"commit", "--quiet", "--allow-empty", "--file=-"}, message,
                     {lock_is_lent + ("=" + git_.folder().string())});
    if (!outcome.succeeded()) return trimmed(outcome.out + outcome.err);
    note_the_owners_commit();
    return std::nullopt;
  }

  Distance distance_from(const std::string& commit) const override {
    const Strings counts =
        split(first_line(git_.run({"rev-list", "--left-right", "--count", "HEAD..." + commit})), '\t');
    return {std::stoi(counts.at(0)), std::stoi(counts.at(1))};
  }

  Merge merge_with(const std::string& commit) override {
    const std::string ours = git_.commit_named("HEAD").value();
    const Outcome outcome = git_.attempt({"merge-tree", "--write-tree", "-z", "--name-only", "--no-messages",
                                          "--allow-unrelated-histories", ours, commit});
    const Strings printed = split(outcome.out, '\0');  // The merged tree, then the files in conflict.
    if (outcome.code > 1 || printed.empty())
      throw Error("git cannot merge (" + first_line(outcome.err) +
                  "): kata needs git 2.38 or later; or run git pull");
    const Paths clashes(printed.begin() + 1, printed.end());
    Snapshot files = snapshot_at(git_, printed.front());
    if (!clashes.empty()) files = with_folders_of(snapshot_at(git_, commit), clashes, files);
    return {kata::store(git_, {"Merge the partner's turn\n", files, {ours, commit}, SystemClock().now()}),
            clashes};
  }

  Snapshot files_on_moving_to(const std::string& commit, Snapshot files) const override {
    // Each change is ":MODE MODE ID ID STATUS", and then its path.
    const Strings changes = split(git_.run({"diff-tree", "-r", "-z", "--no-renames", "HEAD", commit}), '\0');
    for (std::size_t at = 0; at + 1 < changes.size(); at += 2) {
      const Strings fields = split(changes[at], ' ');
      const std::string& path = changes[at + 1];
      files.erase(path);
      const auto kind = kind_of_file(path, fields.at(1));
      if (!kind) continue;
      const Arguments as_checked_out =
          kind == File::Kind::link ? Arguments{"blob"} : Arguments{"--filters", "--path=" + path};
      files[path] = {git_.run(Arguments{"cat-file"} + as_checked_out + Arguments{fields.at(3)}), *kind};
    }
    return files;
  }

  void move_to(const std::string& commit) override {
    git_.run(without_hooks + Arguments{"reset", "--quiet", "--mixed", commit});
    note_the_owners_commit();
  }

  void switch_to(const std::string& name, const std::string& commit) override {
    Arguments destination = {name};
    if (!git_.commit_named("refs/heads/" + name))
      destination = Arguments{"--no-track", "--create", name} + split(commit, ' ');
    git_.run(without_hooks + Arguments{"switch", "--quiet", "--no-overwrite-ignore"} + destination);
  }

  Snapshot files_at(const std::string& commit) const override { return snapshot_at(git_, commit); }

  std::vector<Commit> commits_on(const std::string& branch) const override {
    std::vector<Commit> commits;
    const Arguments log = {
        "log", "-z", "--reverse", "--format=%H %ce%n%B", "--ignore-missing", "refs/heads/" + branch, "--"};
    for (const auto& record : split(git_.run(log), '\0'))
      commits.push_back({text_before(record, " "), text_after(record, "\n"),
                         text_after(first_line(record), " ") == coach_email});
    return commits;
  }

  bool is_checked_out(const std::string& branch) const override {
    return includes(lines_of(git_.run({"worktree", "list", "--porcelain"})), "branch refs/heads/" + branch);
  }

  bool is_seen_by_plain_git() const override { return !git_.is_private(); }

  std::string store(const std::vector<Version>& versions, const std::string& parent) const override {
    if (versions.empty()) return parent;
    std::vector<NewCommit> commits;
    commits.reserve(versions.size());
    for (const auto& [message, files] : versions) commits.push_back({message, files});
    commits.front().parents = split(parent, ' ');
    return store_in_a_row(git_, commits);
  }

  void set_branch(const std::string& name, const std::string& commit) override {
    git_.run({"update-ref", "--create-reflog", "refs/heads/" + name, commit});
  }

  Snapshot files_to_revert_to() const override {
    Snapshot files = snapshot_at(git_, "HEAD");
    const auto owner = git_.owner();
    const std::string then = body_of_note(read_text(git_.folder() / owners_commit_note).value_or(""));
    if (!owner || !owner->commit_named(then)) return files;
    const Paths changed = split(owner->run({"-C", git_.root(), "diff", "--relative", "--name-only",
                                            "--no-renames", "-z", then, "HEAD"}),
                                '\0');
    if (changed.empty()) return files;
    const std::string folder = git_.root().lexically_relative(owner->root());
    return with_folders_of(snapshot_at(*owner, folder == "." ? "HEAD" : "HEAD:" + folder), changed, files);
  }

 private:
  void note_the_owners_commit() const {
    if (const auto owner = git_.owner())
      replace_file(git_.folder() / owners_commit_note, {as_a_note(owner->commit_named("HEAD").value_or(""))});
  }

  Git git_;
};

}  // namespace

std::unique_ptr<Branch> git_branch(Git git) { return std::make_unique<GitBranch>(std::move(git)); }

}  // namespace kata
