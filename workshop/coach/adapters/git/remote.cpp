#include "adapters/git/git.hpp"

#include "adapters/os/machine.hpp"

namespace kata {

// What git may say, and what that means.
const std::vector<std::pair<Strings, std::string>> known_troubles = {
    {{"remote: error: " + reftable_is_locked},
     "the room is busy: try again. If it stays so and nobody is pushing, remove reftable/tables.list.lock in "
     "the room"},
    {{"hash algorithm", "mismatched algorithms"},
     "the room and this workspace differ in their hash, SHA-256 against SHA-1: make the room with git init "
     "--bare --object-format=sha1"},
    {{"could not read Username", "could not read Password", "Authentication failed"},
     "the remote wants a password, and kata never asks: run git config --global credential.helper cache, and "
     "then git fetch once"},
    {{"Permission denied ("},
     "the remote has accepted no ssh key of yours, and kata never asks for a password: run ssh-add, or make "
     "a key with ssh-keygen and give its .pub file to the remote's owner"},
    {{"Host key verification"},
     "ssh does not know the remote's host, and kata never asks: run git ls-remote with the room's address "
     "once, and check its fingerprint"},
    {{"No space left on device"}, "the remote's disk is full: tell the facilitator"}};

RoomTrouble trouble_with_remote(const Outcome& outcome) {
  if (outcome.end == Outcome::End::timed_out)
    return RoomTrouble("the remote did not answer in time: check the network");
  for (const auto& [signs, words] : known_troubles) {
    if (contains_any(outcome.err, signs)) return RoomTrouble(words);
  }
  if (const auto remedy = outcome.err.find("git config --global --add safe.directory");
      remedy != std::string::npos)
    return RoomTrouble("git distrusts a remote in another user's folder: run " +
                       first_line(outcome.err.substr(remedy)));
  return RoomTrouble("the remote cannot be reached or refused (" + trimmed(first_line(trimmed(outcome.err))) +
                     "): check the network and the address");
}

std::string remote_address(const std::string& typed) {
  std::error_code not_a_path;
  if (fs::exists(typed, not_a_path)) return fs::absolute(typed).lexically_normal();
  if (typed.empty() || typed.starts_with('-'))
    throw Error("'" + typed +
                "' is not a git remote: give a URL or a folder, as in git@example.org:room.git");
  // As git does, take it for a path unless a colon comes before any slash.
  return typed.find(':') < typed.find('/') ? typed : fs::absolute(typed).lexically_normal().string();
}

Refs refs_in_remote(const Git& git, const std::string& address, const Names& patterns,
                    const Cancellation& cancelled) {
  const TemporaryFolder folder = scratch_folder();
  const fs::path trace = folder.path() / "trace";
  const Outcome listed = git.reach(Arguments{"ls-remote", "--refs", "--", address} + patterns, cancelled,
                                   {"GIT_TRACE_PACKET=" + trace.string()});
  if (!listed.succeeded()) throw trouble_with_remote(listed);
  // Our repositories begin with SHA-1. While one is still empty, it can take the room's hash.
  if (contains(read_text(trace).value_or(""), "object-format=sha256") && git.has_repository() &&
      git.setting("extensions.refstorage").empty() && refs_at(git, {}).empty()) {
    git.configure({"core.repositoryformatversion", "1"});
    git.configure({"extensions.objectformat", "sha256"});
  }
  Refs refs;
  for (const auto& line : lines_of(listed.out)) refs[text_after(line, "\t")] = text_before(line, "\t");
  return refs;
}

bool try_pushing_to(const std::string& address) {
  const TemporaryFolder folder = scratch_folder();
  const Git git(folder.path());
  git.initialize();
  // On many hosts the first branch becomes the default, which cannot be deleted. So an empty room gets one to
  // keep.
  const bool is_empty = refs_in_remote(git, address, {"refs/heads/*"}).empty();
  const std::string commit = store(
      git, {"Try the room from " + folder.path().filename().string() + "\n", {}, {}, SystemClock().now()});
  const auto push = [&](const std::string& what, const std::string& ref) {
    return git.reach({"push", "--quiet", "--no-verify", "--", address, what + ":" + ref});
  };
  const auto push_and_delete = [&](const std::string& ref) {
    Outcome outcome = push(commit, ref);
    if (outcome.succeeded() && !push("", ref).succeeded())
      throw RoomTrouble("the remote takes pushes, but would not delete " + ref + ": delete it there");
    return outcome;
  };
  if (is_empty)
    push(store(git, {"Begin the room\n",
                     {{"README.md", {"A room for TDD katas. Each pair has a branch below pair/.\n"}}}}),
         "refs/heads/main");
  const Outcome branch = push_and_delete("refs/heads/pair/doctor-" + commit.substr(0, 8) + "/trial");
  if (!branch.succeeded()) throw trouble_with_remote(branch);
  return push_and_delete("refs/kata/doctor/" + commit).succeeded();
}

Outcome fetch_from(const Git& git, const std::string& address, const Arguments& refspecs,
                   const Cancellation& cancelled) {
  const Arguments fetch = Arguments{"fetch",
                                    "--quiet",
                                    "--no-tags",
                                    "--no-prune",
                                    "--no-write-fetch-head",
                                    "--no-recurse-submodules",
                                    "--refmap=",
                                    "--",
                                    address} +
                          refspecs;
  const Outcome outcome = git.reach(fetch, cancelled);
  const bool met_another_fetch =
      !outcome.succeeded() && contains_any(outcome.err, {"cannot lock ref", "incorrect old value"});
  return met_another_fetch ? git.reach(fetch, cancelled) : outcome;
}

RoomMirror::RoomMirror(const std::string& typed_address)
    : address(remote_address(typed_address)), git(cache_folder() / "rooms" / digest(address)) {
  const FileLock held = lock();
  git.initialize();
  mark_as_used(git.root());
}

}  // namespace kata
