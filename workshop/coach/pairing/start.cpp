#include "pairing/start.hpp"

#include <fmt/core.h>

#include <functional>
#include <random>
#include <set>

#include "model/error.hpp"
#include "model/names.hpp"
#include "pairing/hand_over.hpp"
#include "pairing/remote.hpp"
#include "system/git_objects.hpp"
#include "system/installation.hpp"

namespace kata {
namespace {

// Returns whether the repository has a remote.
bool connect(const Git& git, const Pairing& pairing) {
  const auto settings = git.settings();
  if (!settings.contains("kata.clone"))
    git.run({"config", "kata.clone", std::to_string(std::random_device()())});
  if (!pairing.shares_journal) git.run({"config", "kata.share", "false"});
  if (!pairing.remote.empty()) git.run({"config", "remote.origin.url", pairing.remote});
  return !pairing.remote.empty() || settings.contains("remote.origin.url");
}

// So that plain git pull and git push work too, even in a clone of a single branch.
void track(const Git& git, const std::string& branch) {
  git.run({"config", "branch." + branch + ".remote", "origin"});
  git.run({"config", "branch." + branch + ".merge", "refs/heads/" + branch});
  git.run({"config", "branch." + branch + ".rebase", "false"});
  git.run({"config", "--replace-all", "remote.origin.fetch", "+refs/heads/pair/*:refs/remotes/origin/pair/*",
           "heads/pair/"});
}

// The pair's name as the partner spelled it, if they were first: AB-cd and ab-cd are one pair.
std::optional<std::string> pair_on_remote(const Git& git, const std::string& pair,
                                          const std::string& exercise) {
  const Outcome listed = git.reach({"ls-remote", "--heads", "origin"});
  if (!listed.succeeded()) throw Refusal(trouble_with_remote(listed));
  std::optional<std::string> found;
  for (const auto& line : lines_of(listed.out)) {
    const std::string ref = line.substr(line.find('\t') + 1);
    if (lowercase(ref) == lowercase("refs/heads/" + pair_branch(pair, exercise)) && found != pair)
      found = split(ref, '/').at(3);
  }
  return found;
}

// A pair is two people, so a third who arrives under the same name is probably from another pair.
std::string word_on_company(const Workspace& workspace, const Remote& remote, bool joined_partner) {
  const std::string prefix = journal_refs + workspace.pair() + "/";
  remote.fetch_journals(prefix);
  const std::string me = driver_in(workspace.git().settings());
  std::set<std::string> drivers;
  int clones = 0;
  for (const auto& ref : lines_of(workspace.git().run({"for-each-ref", "--format=%(refname)", prefix}))) {
    if (ref == remote.journal_ref()) continue;
    clones += ref.starts_with(journal_refs_of(workspace.pair(), workspace.exercise())) ? 1 : 0;
    for (const auto& entry : read_journals(workspace.git(), {ref}, 1)) drivers.insert(entry.driver);
  }
  const std::string names = drivers.empty() ? "someone" : joined({drivers.begin(), drivers.end()}, " and ");
  const std::string remedy =
      "start again in a new folder with another name, as in --pair " + workspace.pair() + "-2";
  if (clones >= 2 || (drivers.size() >= 2 && !drivers.contains(me))) {
    return fmt::format("Warning: {} is already used by {}. If another pair has your initials, {}",
                       workspace.pair(), names, remedy);
  }
  return joined_partner
             ? fmt::format("Joined the work that {} began. If that is another pair with your initials, {}",
                           names, remedy)
             : "";
}

Words meet_the_room(const Workspace& workspace, bool joined_partner) {
  const Remote remote = Remote::of(workspace, workspace.git().settings()).value();
  Words notes = {word_on_company(workspace, remote, joined_partner)};
  Remote::Push pushed = remote.push();
  // Partners who start at once push the same commit, and the later is turned away only the first time.
  if (pushed == Remote::Push::behind) pushed = remote.push();
  if (pushed == Remote::Push::behind)
    notes.push_back("Your partner has work for you: run " + kata_command("take"));
  notes.emplace_back(remote.shares_journal()
                         ? "Your runs and their code are shared with the room; --no-share turns that off."
                         : "Your runs are not shared with the room.");
  std::erase(notes, "");
  return notes;
}

// A starter has no pair, and nor has the branch of a partner who works without the coach.
std::string with_pair_named(const Git& git, const std::string& commit, const std::string& exercise,
                            const std::string& pair) {
  Snapshot files = snapshot_at(git, commit);
  if (files["kata.toml"].text != Workspace::manifest(exercise, "")) return commit;
  files["kata.toml"] = {Workspace::manifest(exercise, pair)};
  return store(git, {"Begin as " + pair + "\n", files, {commit}});
}

void begin_journal(const Workspace& workspace) {
  Journal journal(workspace);
  if (journal.recent().empty()) journal.append({.event = Event::start}, workspace.files());
}

// Uses the network until it fails once.
class Visit {
 public:
  explicit Visit(bool has_remote) : goes_on_(has_remote) {}

  void attempt(const std::function<void()>& work) {
    try {
      if (goes_on_) work();
    } catch (const Refusal& trouble) {
      goes_on_ = false;
      notes.push_back(
          fmt::format("Warning: {}.\nYou can work now; pass and take will try again.", trouble.what()));
    }
  }

  Words notes;

 private:
  bool goes_on_;
};

}  // namespace

Words start_workspace(const fs::path& root, const std::string& exercise, Pairing pairing,
                      const Snapshot& starter) {
  create_directories(root);
  const Git git(canonical(root));
  git.run({"init", "--quiet"});
  const bool has_remote = connect(git, pairing);
  Visit visit(has_remote);
  std::optional<std::string> partners_commit;
  visit.attempt([&] {
    const auto spelling = pair_on_remote(git, pairing.pair, exercise);
    if (!spelling) return;
    pairing.pair = *spelling;
    const Outcome fetched = git.reach(
        {"fetch", "--quiet", "--no-tags", "origin", "refs/heads/" + pair_branch(*spelling, exercise)});
    if (!fetched.succeeded()) throw Refusal(trouble_with_remote(fetched));
    partners_commit = git.commit_named("FETCH_HEAD");
  });
  // The starter branch's commit is this one too, so partners can merge however each of them began.
  const std::string base =
      partners_commit ? *partners_commit : store(git, {"Start " + exercise + "\n", starter});
  const std::string first = with_pair_named(git, base, exercise, pairing.pair);
  git.run({"-c", "core.hooksPath=/dev/null", "checkout", "--quiet", "-B", pair_branch(pairing.pair, exercise),
           first});
  if (has_remote) track(git, pair_branch(pairing.pair, exercise));

  const Workspace workspace(root);
  begin_journal(workspace);
  visit.attempt([&] { visit.notes = meet_the_room(workspace, partners_commit.has_value()); });
  return visit.notes;
}

Words adopt_workspace(const Workspace& workspace, Pairing pairing) {
  const Git& git = workspace.git();
  if (!workspace.has_repository()) git.run({"init", "--quiet"});
  const bool has_remote = connect(git, pairing);
  Visit visit(has_remote);
  std::optional<std::string> spelling;
  visit.attempt([&] { spelling = pair_on_remote(git, pairing.pair, workspace.exercise()); });
  const std::string pair = spelling.value_or(pairing.pair);
  const std::string branch = pair_branch(pair, workspace.exercise());
  if (first_line(git.run({"branch", "--show-current"})) != branch) {
    git.run(git.commit_named("refs/heads/" + branch) ? Words{"switch", branch}
                                                     : Words{"switch", "--no-track", "-c", branch});
  }
  if (has_remote) track(git, branch);

  const bool is_new_pair = Workspace(workspace.root()).pair() != pair;
  if (is_new_pair)
    replace_file(workspace.root() / "kata.toml", {Workspace::manifest(workspace.exercise(), pair)});
  const Workspace adopted(workspace.root());
  if (is_new_pair || !git.commit_named("HEAD")) {
    Journal journal(adopted);
    Branch(adopted, journal).commit("Begin as " + pair);
  }
  begin_journal(adopted);
  visit.attempt([&] {
    if (is_new_pair && spelling) visit.notes.push_back(take(adopted).text);
    visit.notes = visit.notes + meet_the_room(adopted, is_new_pair && spelling);
  });
  return visit.notes;
}

}  // namespace kata
