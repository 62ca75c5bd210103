#include "adapters/git/git.hpp"

#include <mutex>

#include "adapters/os/machine.hpp"

namespace kata {
namespace {

// One lock covers all refs, and git does not name it. A further worktree has one of its own too.
fs::path reftable_lock_of(const Git& git) {
  const std::string lock = "reftable/tables.list.lock";
  const fs::path own = git.folder() / lock;
  return exists(own) ? own
                     : git.folder() / trimmed(read_text(git.folder() / "commondir").value_or(".")) / lock;
}

// A lock of the remote's is not ours to touch.
std::optional<fs::path> lock_named_in(const std::string& complaint, const Git& git) {
  const fs::path& root = git.root();
  for (const auto& line : lines_of(complaint)) {
    if (!line.starts_with("remote:") && contains(line, reftable_is_locked)) return reftable_lock_of(git);
    if (line.starts_with("remote:") || !contains(line, "File exists")) continue;
    if (contains(line, ".lock'"))
      return root / (text_before(text_after(line, "Unable to create '"), ".lock'") + ".lock");
    if (contains(line, "lock config file "))
      return root / (text_before(text_after(line, "config file "), ": File") + ".lock");
  }
  return std::nullopt;
}

// The folder that worktrees share, and all those in which a git may be working on it.
std::vector<fs::path> folders_of(const Git& git) {
  const fs::path shared =
      weakly_canonical(git.folder() / trimmed(read_text(git.folder() / "commondir").value_or(".")) / "");
  std::vector<fs::path> folders = {canonical(shared), canonical(git.root())};
  if (folders.front().filename() == ".git") folders.push_back(folders.front().parent_path());
  for (const auto& worktree : entries_of(shared / "worktrees"))
    folders.push_back(fs::path(trimmed(read_text(worktree / "gitdir").value_or("/none/.git"))).parent_path());
  return folders;
}

// For a git command that stumbled on a lock file. Waits briefly for a live program to let go of it, and
// removes it if no program can be holding it. True when the command is worth another try. Throws Refusal,
// naming the lock, when it stays held.
bool clear_the_lock_named_in(const std::string& complaint, const Git& git) {
  const auto named = lock_named_in(complaint, git);
  if (!named) return is_the_rooms_lock(complaint) && pause_for(Duration(150));
  const fs::path lock = weakly_canonical(*named);
  const auto folders = folders_of(git);
  if (!lock.string().starts_with(folders.front().string() + "/")) return false;

  for (const Stopwatch waiting; exists(lock);) {
    const std::string before = stamp_of({lock});
    // Its holder may be out of sight, as in a container, so a young lock stays.
    const bool is_old = age_of(lock) > std::chrono::minutes(2);
    if (is_old && !may_be_held(lock, folders) && stamp_of({lock}) == before) return remove(lock);
    if (waiting.elapsed() > std::chrono::seconds(3))
      throw Refusal("another git program is at work here, and holds " + lock.string() +
                    ": let it finish, and try again. If there is none, run rm " + shell_word(lock));
    if (!pause_for(Duration(50))) throw Cancelled();
  }
  return true;
}

Error lacks_a_repository() {
  return Error("this workspace is not a git repository: run " + spelling()("start --here"));
}

std::chrono::seconds remote_timeout() {
  const std::string chosen = environment("KATA_REMOTE_TIMEOUT");
  const int seconds = chosen.empty() ? 15 : whole_number(chosen).value_or(0);
  if (seconds < 1)
    throw Error("KATA_REMOTE_TIMEOUT is whole seconds, at least 1: run export KATA_REMOTE_TIMEOUT=30");
  return std::chrono::seconds(seconds);
}

}  // namespace

// Read again after a second: one command asks many times, but watch mode must notice a change.
struct Git::Settings {
  std::mutex mutex;
  std::optional<Stopwatch> age;
  std::map<std::string, std::string> values;
};

Git::Git(fs::path root, std::optional<Adoption> adoption)
    : root_(std::move(root)),
      adoption_(std::move(adoption)),
      private_folder_(adoption_.value_or(Adoption{}).private_folder),
      settings_(std::make_shared<Settings>()) {}

std::optional<Git> Git::owner() const {
  return adoption_ && !adoption_->owners_root.empty() ? std::optional(Git(adoption_->owners_root))
                                                      : std::nullopt;
}

std::optional<Git> Git::around_here() {
  for (fs::path folder = fs::current_path(); folder != folder.parent_path(); folder = folder.parent_path()) {
    if (exists(folder / ".git") || (exists(folder / "HEAD") && exists(folder / "objects")))
      return Git(folder);
  }
  return std::nullopt;
}

void Git::initialize() const {
  create_directories(is_private() ? private_folder_ : root_);
  const bool is_there = private_folder_.empty()
                            ? exists(root_ / ".git/HEAD") || is_regular_file(root_ / ".git")
                            : has_repository();
  if (!is_there) run({"init", "--quiet", "--object-format=sha1"});
}

fs::path Git::folder() const {
  if (is_private() && !has_repository()) throw lacks_a_repository();
  if (is_private()) return private_folder_;
  if (is_directory(root_ / ".git")) return root_ / ".git";
  if (const auto pointer = read_text(root_ / ".git"))
    return weakly_canonical(root_ / trimmed(text_after(*pointer, "gitdir:")));
  if (exists(root_ / "objects")) return root_;
  throw lacks_a_repository();
}

Command Git::command(const Arguments& arguments) const {
  const Arguments place =
      private_folder_.empty() ? Arguments{} : Arguments{"--git-dir", private_folder_, "--work-tree", root_};
  return {
      .arguments = Arguments{"git", "-c", "core.quotePath=false", "-c", "log.showSignature=false", "-c",
                             "maintenance.auto=false"} +
                   place + arguments,
      .folder = root_,
      .set = {"LC_ALL=C", "GIT_CEILING_DIRECTORIES=" + root_.parent_path().string(), "GIT_TERMINAL_PROMPT=0",
              "GIT_OPTIONAL_LOCKS=0", "GIT_EDITOR=true"},
      .unset = {"GIT_DIR=", "GIT_WORK_TREE=", "GIT_INDEX_FILE=", "GIT_COMMON_DIR=", "GIT_OBJECT_DIRECTORY="},
      .survives_interruption = true,
      .may_leave_daemons = true};
}

Outcome Git::execute_past_locks(const Command& command) const {
  Outcome outcome = execute(command);
  for (int tries = 0; tries < 8 && !outcome.succeeded() && clear_the_lock_named_in(outcome.err, *this);
       ++tries)
    outcome = execute(command);
  const bool is_out_of_space =
      !outcome.succeeded() && !contains(outcome.err, "remote: ") &&
      contains_any(outcome.err, {"No space left on device", "Disk quota exceeded", "Out of diskspace"});
  if (is_out_of_space)
    throw Error("the disk is full: free some space, and try again. git says: " +
                first_line(trimmed(outcome.err)));
  if (outcome.end != Outcome::End::not_started) return outcome;
  require_folder(root_);
  throw Error(outcome.err + ": run " + setup_command());
}

Outcome Git::attempt(const Arguments& arguments, const std::string& input, const Variables& variables) const {
  Command git = command(arguments);
  git.input = input;
  git.set += variables;
  return execute_past_locks(git);
}

std::string Git::run(const Arguments& arguments, const std::string& input) const {
  Outcome outcome = attempt(arguments, input);
  if (outcome.succeeded()) return std::move(outcome.out);
  if (contains(outcome.err, "not a git repository")) folder();
  throw Error("git failed: " + clipped(trimmed(outcome.err + outcome.out), 2000) +
              "\nRun git status to see where things stand.");
}

Outcome Git::attempt_briefly(const Arguments& arguments) const {
  Command git = command(arguments);
  git.timeout = std::chrono::seconds(2);
  git.output_limit = std::size_t{1} << 20U;
  return execute_past_locks(git);
}

Outcome Git::reach(const Arguments& arguments, const Cancellation& cancelled,
                   const Variables& variables) const {
  Command git = command(arguments);
  git.set += variables;
  git.set += Variables{"GIT_ASKPASS=false", "SSH_ASKPASS_REQUIRE=never", "GCM_INTERACTIVE=never"};
  const bool is_large = contains(arguments.back(), round_files_refs);
  git.timeout = (is_large ? 20 : 1) * remote_timeout();
  git.survives_interruption = false;
  git.cancelled = cancelled;
  return execute_past_locks(git);
}

std::string Git::setting(const std::string& name) const {
  const std::lock_guard guard(settings_->mutex);
  if (!settings_->age || settings_->age->elapsed() > std::chrono::seconds(1)) {
    settings_->values.clear();
    for (const auto& entry : split(run({"config", "--list", "-z"}), '\0'))
      settings_->values[first_line(entry)] = text_after(entry, "\n");
    settings_->age.emplace();
  }
  return settings_->values[name];
}

void Git::configure(const Arguments& arguments) const {
  run(Arguments{"config"} + arguments);
  const std::lock_guard guard(settings_->mutex);
  settings_->age.reset();
}

std::optional<std::string> Git::commit_named(const std::string& name) const {
  const Outcome outcome = attempt({"rev-parse", "--verify", "--quiet", name + "^{commit}"});
  return outcome.succeeded() ? std::optional(first_line(outcome.out)) : std::nullopt;
}

}  // namespace kata
