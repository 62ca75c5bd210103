#include <atomic>
#include <set>
#include <utility>

#include "adapters/git/git.hpp"
#include "adapters/git/git_ports.hpp"
#include "adapters/os/machine.hpp"
#include "adapters/os/waiting.hpp"
#include "formats/json.hpp"
#include "model/parallel.hpp"
#include "ports/room.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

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

// The git remote that Git::room() names.
class GitRoom : public Room {
 public:
  explicit GitRoom(Git git) : git_(std::move(git)) {}

  std::string address() const override { return git_.has_repository() ? git_.setting(setting("url")) : ""; }

  bool has_ever_answered() const override { return !refs_at(git_, {tracking_refs()}).empty(); }

  bool shares_journal() const override { return git_.setting("kata.share") != "false"; }
  void connect(const std::string& address) override { git_.configure({setting("url"), address}); }
  void stop_sharing() override { git_.configure({"kata.share", "false"}); }

  void track(const Manifest& pair) override {
    const std::string section = "branch." + pair.branch();
    git_.configure({section + ".remote", git_.room()});
    git_.configure({section + ".merge", "refs/heads/" + pair.branch()});
    git_.configure({section + ".rebase", "false"});
    // A clone of a single branch would fetch no other.
    git_.configure({"--replace-all", setting("fetch"), "+refs/heads/pair/*:" + tracking_refs() + "pair/*",
                    "heads/pair/"});
  }

  Names pairs_at(const std::string& address, const std::string& exercise) const override {
    Names pairs;
    for (const auto& [ref, commit] :
         refs_in_remote(git_, address == this->address() ? git_.room() : address, {"refs/heads/pair/*"})) {
      const Strings parts = split(ref, '/');
      if (parts.size() == 5 && parts[4] == flattened(exercise)) pairs.push_back(parts[3]);
    }
    return pairs;
  }

  std::optional<std::string> fetch(const Manifest& pair, const Cancellation& cancelled) override {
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

  int laptops_met() const override { return laptops_met_; }

  Names exercises_of(const std::string& pair) const override {
    std::set<std::string> exercises;
    for (const auto& [ref, commit] : refs_at(git_, {journals_of_pair(pair)}))
      exercises.insert(split(ref, '/').at(4));
    return {exercises.begin(), exercises.end()};
  }

  Pushed push(const Manifest& pair, const std::string& commit, Hooks hooks) override {
    const std::string branch = "refs/heads/" + pair.branch();
    auto copying = meanwhile([&] { return journal_to_send(pair, {}); });
    const std::string sent = commit_for_the_room(git_, pair, commit == "HEAD" ? branch : commit);
    const Arguments alone = {sent + ":" + branch};
    const auto journal = copying.get();

    Outcome outcome =
        send(journal ? alone + Arguments{journal->commit + ":" + journal->ref} : alone, hooks, {});
    const PushResult of_journal =
        journal ? result_for(journal->ref, outcome.out, outcome.err) : PushResult::taken;
    // Some hosts turn a whole push away for one ref.
    if (journal && result_for(branch, outcome.out, outcome.err) == PushResult::refused)
      outcome = send(alone, hooks, {});
    const Delivery delivery = delivery_in(outcome, branch);
    return {delivery == Delivery::behind ? after_a_refusal(pair, sent, hooks) : delivery,
            of_journal == PushResult::refused ||
                (of_journal == PushResult::behind && !push_journal(pair, {}, {}))};
  }

  bool push_journal(const Manifest& pair, std::optional<Presence> presence,
                    const Cancellation& cancelled) override {
    for (int tries = 0; tries < 2; ++tries) {
      const auto journal = journal_to_send(pair, cancelled);
      if (!journal) break;
      Arguments refspecs = {journal->commit + ":" + journal->ref};
      if (presence)
        refspecs.push_back("+" + store(git_, {message_of(*presence), {}}) + ":" +
                           replaced(journal->ref, journal_refs, presence_refs));
      const Outcome outcome = send(refspecs, Hooks::skip, cancelled);
      const PushResult result = result_for(journal->ref, outcome.out, outcome.err);
      if (result == PushResult::unknown) throw trouble_with_remote(outcome);
      if (result != PushResult::behind) return result != PushResult::refused;
      fetch(pair, cancelled);  // A copy of this workspace has gone on under that name.
    }
    return true;
  }

 private:
  std::string setting(const std::string& name) const { return "remote." + git_.room() + "." + name; }
  std::string tracking_refs() const { return "refs/remotes/" + git_.room() + "/"; }
  struct JournalCopy {
    std::string commit;
    std::string ref;  // In the room.
  };

  // A clone's journal in the room is the one that its own continues, whatever that is called. If there is
  // none, it is named after its latest entry. So partners and copies never share a ref.
  std::optional<JournalCopy> journal_to_send(const Manifest& pair, const Cancellation& cancelled) {
    const auto latest = shares_journal() ? git_.commit_named(own_journal_ref(git_)) : std::nullopt;
    if (!latest) return std::nullopt;
    for (const bool has_fetched : {false, true}) {
      if (has_fetched) fetch(pair, cancelled);
      Refs continued = ends_of_the_fetched_journals(git_, pair);
      std::erase_if(continued, [&](const auto& each) { return !is_in_the_own_journal(git_, each.second); });
      // A copy of this workspace may have stopped at an earlier entry.
      const auto newest = std::ranges::max_element(continued, [&](const auto& one, const auto& other) {
        return git_.attempt({"merge-base", "--is-ancestor", one.second, other.second}).succeeded();
      });
      if (newest != continued.end())
        return {{journal_for_the_room(git_, pair, newest->second, newest->first), newest->first}};
    }
    return {{journal_for_the_room(git_, pair, "", ""), journal_refs_of(pair) + latest->substr(0, 16)}};
  }

  // It may have met the partner's push, or an unfinished one of its own. The room's branch shows which.
  Delivery after_a_refusal(const Manifest& pair, const std::string& commit, Hooks hooks) {
    const std::string branch = "refs/heads/" + pair.branch();
    const std::string update = commit + ":" + branch;
    for (int tries = 0; tries < 5; ++tries) {
      const auto theirs = fetch(pair, {});
      if (theirs && !git_.attempt({"merge-base", "--is-ancestor", *theirs, commit}).succeeded())
        return Delivery::behind;
      if (delivery_in(send({update}, hooks, {}), branch) != Delivery::behind) return Delivery::delivered;
      pause_for(Duration(300));
    }
    throw RoomTrouble("an earlier push to your branch has not ended: wait a moment. If it stays so, remove " +
                      branch + ".lock in the room");
  }

  // With that setting, git notes here what the room's journal now is.
  Outcome send(const Arguments& refspecs, Hooks hooks, const Cancellation& cancelled) const {
    return git_.reach(
        Arguments{"-c", setting("fetch=") + all_below(journal_refs), "push", "--porcelain",
                  "--no-follow-tags", hooks == Hooks::skip ? "--no-verify" : "--verify", git_.room()} +
            refspecs,
        cancelled);
  }

  Git git_;
  std::atomic<int> laptops_met_ = 0;
};

}  // namespace

std::unique_ptr<Room> git_room(Git git) { return std::make_unique<GitRoom>(std::move(git)); }

}  // namespace kata
