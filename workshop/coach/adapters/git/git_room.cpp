#include "adapters/git/git_room.hpp"

#include <set>

#include "adapters/git/git_journal.hpp"
#include "adapters/git/git_objects.hpp"
#include "adapters/git/remote.hpp"
#include "adapters/git/shared_files.hpp"
#include "adapters/os/installation.hpp"
#include "formats/entry_format.hpp"
#include "model/parallel.hpp"
#include "text/command_line.hpp"
#include "text/strings.hpp"

namespace kata {
namespace {

const std::string rewritten_ref = "refs/kata/rewritten";

Arguments unsent_part_of(const std::string& ref, const Git& git) {
  return {ref, "--not", "--remotes=" + git.room(), "--glob=" + journal_refs + "*"};
}

Paths ignored_files_in(const std::string& ref, const Git& git) {
  const Arguments log = {
      "log",    "-z",   "--format=",       "--name-only", "--no-renames", "--diff-filter=AMT",
      "--root", "--cc", "--ignore-missing"};
  const Paths changed = split(git.run(log + unsent_part_of(ref, git) + Arguments{"--"}), '\0');
  std::set<std::string> paths(changed.begin(), changed.end());
  paths.erase("");
  return SharedFiles(git).ignored_among({paths.begin(), paths.end()});
}

// Each file of a commit is a line "M MODE ID PATH".
std::string without_files(const std::string& history, const Paths& paths) {
  std::string kept;
  for (const auto& line : split(history, '\n')) {
    const std::string path = line.starts_with("M 1") ? text_after(text_after(line.substr(2), " "), " ") : "";
    const auto is_it = [&](const auto& each) { return path == each || path == quoted_path(each); };
    if (std::none_of(paths.begin(), paths.end(), is_it)) kept += line + "\n";
  }
  return kept;
}

// A file may have been recorded before its owner had git ignore it. Before a push, this writes the commits of
// the ref that the room lacks again, without such files. The old commits stay here, below refs/kata/unsent/.
void keep_ignored_files_out_of(const std::string& ref, const Git& git) {
  const Paths ignored = git.owner() ? ignored_files_in(ref, git) : Paths{};
  if (ignored.empty()) return;

  const std::string before = git.commit_named(ref).value();
  git.run({"update-ref", "refs/kata/unsent/" + before, before});
  git.run({"update-ref", rewritten_ref, before});
  const Arguments exporting = {"fast-export", "--no-data", "--reference-excluded-parents",
                               "--use-done-feature"};
  git.run({"fast-import", "--quiet", "--force"},
          without_files(git.run(exporting + unsent_part_of(rewritten_ref, git)), ignored));
  git.run({"update-ref", ref, rewritten_ref, before});
  git.run({"update-ref", "-d", rewritten_ref});
  if (ref.starts_with("refs/heads/")) git.run({"reset", "--quiet", "--mixed"});

  if (const Paths left = ignored_files_in(ref, git); !left.empty())
    throw RoomTrouble("nothing was sent, because earlier runs hold " + left.front() +
                      ", which git ignores now: to share it after all, run git add --force " +
                      shell_word(left.front()));
}

std::string all_below(const std::string& prefix) { return "+" + prefix + "*:" + prefix + "*"; }

std::string journals_of_pair(const std::string& pair) { return journal_refs + pair + "/"; }

Room::Delivery delivery_in(const Outcome& outcome, const std::string& ref) {
  const PushResult result = result_for(ref, outcome.out, outcome.err);
  if (result == PushResult::taken) return Room::Delivery::delivered;
  if (result == PushResult::up_to_date) return Room::Delivery::up_to_date;
  if (result == PushResult::behind) return Room::Delivery::behind;
  if (result != PushResult::stopped_by_a_hook) throw trouble_with_remote(outcome);
  throw RoomTrouble("your pre-push hook refused:\n" +
                    trimmed(outcome.out + text_before(outcome.err, "error: failed to push")) +
                    "\nFix that, or skip hooks with " + spelling()("pass --no-verify"));
}

}  // namespace

bool GitRoom::has_ever_answered() const { return !refs_at(git_, {tracking_refs()}).empty(); }

void GitRoom::track(const Manifest& pair) {
  const std::string section = "branch." + pair.branch();
  git_.configure({section + ".remote", git_.room()});
  git_.configure({section + ".merge", "refs/heads/" + pair.branch()});
  git_.configure({section + ".rebase", "false"});
  // A clone of a single branch would fetch no other.
  git_.configure(
      {"--replace-all", setting("fetch"), "+refs/heads/pair/*:" + tracking_refs() + "pair/*", "heads/pair/"});
}

Names GitRoom::pairs_at(const std::string& address, const std::string& exercise) const {
  Names pairs;
  for (const auto& [ref, commit] :
       refs_in_remote(git_, address == this->address() ? git_.room() : address, {"refs/heads/pair/*"})) {
    const Strings parts = split(ref, '/');
    if (parts.size() == 5 && parts[4] == flattened(exercise)) pairs.push_back(parts[3]);
  }
  return pairs;
}

std::optional<std::string> GitRoom::fetch(const Manifest& pair, const Cancellation& cancelled) {
  const std::string tracking = tracking_refs() + pair.branch();
  const std::string branch = "+refs/heads/" + pair.branch() + ":" + tracking;
  const std::string journals = all_below(journals_of_pair(pair.pair));
  Outcome outcome = fetch_from(git_, git_.room(), {branch, journals}, cancelled);
  if (contains(outcome.err, "couldn't find remote ref")) {
    fetch_from(git_, git_.room(), {journals}, cancelled);
    return std::nullopt;
  }
  // A broken journal must not stop a hand-over.
  if (!outcome.succeeded() && contains_any(outcome.err, {"bad object", "corrupt", "necessary objects",
                                                         "not our ref", "unable to update"}))
    outcome = fetch_from(git_, git_.room(), {branch}, cancelled);
  if (!outcome.succeeded()) throw trouble_with_remote(outcome);
  const Refs fetched = refs_at(git_, {tracking, journal_refs_of(pair)});
  laptops_met_ = static_cast<int>(fetched.size() - fetched.count(tracking));
  return fetched.contains(tracking) ? std::optional(fetched.at(tracking)) : std::nullopt;
}

Names GitRoom::exercises_of(const std::string& pair) const {
  std::set<std::string> exercises;
  for (const auto& [ref, commit] : refs_at(git_, {journals_of_pair(pair)}))
    exercises.insert(split(ref, '/').at(4));
  return {exercises.begin(), exercises.end()};
}

// A clone's journal in the room is the one that its own continues, whichever release named it. If there is
// none, it is named after its first entry that the room lacks. So partners and copies never share a ref.
std::optional<std::string> GitRoom::journal_ref_in_room(const Manifest& pair, const Cancellation& cancelled) {
  const std::string own = own_journal_ref(git_);
  const std::string prefix = journal_refs_of(pair);
  if (!shares_journal()) return std::nullopt;
  keep_ignored_files_out_of(own, git_);
  const Arguments continued = {"--count=1", "--sort=-committerdate", "--merged=" + own, prefix};
  auto asking = meanwhile([&] { return refs_at(git_, continued); });
  if (!git_.commit_named(own)) return std::nullopt;
  Refs found = asking.get();
  if (found.empty()) {
    fetch(pair, cancelled);
    found = refs_at(git_, continued);
  }
  if (!found.empty()) return found.begin()->first;
  const Commits unknown = lines_of(git_.run({"rev-list", own, "--not", "--glob=" + prefix + "*"}));
  return unknown.empty() ? std::nullopt : std::optional(prefix + unknown.back().substr(0, 16));
}

// With that setting, git notes here what the room's journal now is.
Outcome GitRoom::send(const Arguments& refspecs, Hooks hooks, const Cancellation& cancelled) const {
  return git_.reach(
      Arguments{"-c", setting("fetch=") + all_below(journal_refs), "push", "--porcelain", "--no-follow-tags",
                hooks == Hooks::skip ? "--no-verify" : "--verify", git_.room()} +
          refspecs,
      cancelled);
}

Room::Pushed GitRoom::push(const Manifest& pair, Hooks hooks) {
  const std::string branch = "refs/heads/" + pair.branch();
  keep_ignored_files_out_of(branch, git_);
  const Arguments alone = {branch + ":" + branch};
  const auto journal = journal_ref_in_room(pair, {});
  if (!journal) return {delivery_in(send(alone, hooks, {}), branch)};

  Outcome outcome = send(alone + Arguments{own_journal_ref(git_) + ":" + *journal}, hooks, {});
  const PushResult of_journal = result_for(*journal, outcome.out, outcome.err);
  // Some hosts turn a whole push away for one ref.
  if (result_for(branch, outcome.out, outcome.err) == PushResult::refused) outcome = send(alone, hooks, {});
  const Delivery delivery = delivery_in(outcome, branch);
  return {delivery, of_journal == PushResult::refused ||
                        (of_journal == PushResult::behind && !push_journal(pair, {}, {}))};
}

bool GitRoom::push_journal(const Manifest& pair, std::optional<Presence> presence,
                           const Cancellation& cancelled) {
  for (int tries = 0; tries < 2; ++tries) {
    const auto journal = journal_ref_in_room(pair, cancelled);
    if (!journal) break;
    Arguments refspecs = {own_journal_ref(git_) + ":" + *journal};
    if (presence)
      refspecs.push_back("+" + store(git_, {message_of(*presence), {}}) + ":" +
                         replaced(*journal, journal_refs, presence_refs));
    const Outcome outcome = send(refspecs, Hooks::skip, cancelled);
    const PushResult result = result_for(*journal, outcome.out, outcome.err);
    if (result == PushResult::unknown) throw trouble_with_remote(outcome);
    if (result != PushResult::behind) return result != PushResult::refused;
    fetch(pair, cancelled);  // A copy of this workspace has gone on under that name.
  }
  return true;
}

}  // namespace kata
