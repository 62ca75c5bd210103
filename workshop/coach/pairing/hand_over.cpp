#include "pairing/hand_over.hpp"

#include <fmt/core.h>

#include "model/entry_format.hpp"
#include "model/error.hpp"
#include "pairing/merge.hpp"
#include "pairing/remote.hpp"
#include "pairing/turn_timer.hpp"
#include "system/git_objects.hpp"
#include "system/installation.hpp"
#include "system/parallel.hpp"

namespace kata {
namespace {

// A pass's commit ends with the last run, so that the partner sees the failing test without building.
const std::string run_trailer = "\nKata-Run: ";

std::string message_for_a_pass(const History& history, const Snapshot& files) {
  const Entry* last = last_run(history);
  if (last == nullptr || last->code != code_fingerprint(files)) return "Pass, untested\n";
  Entry run = *last;
  run.run.tests.clear();
  run.run.failures.resize(std::min<std::size_t>(run.run.failures.size(), 1));
  run.standing = {.progress = history.back().standing.progress};
  return fmt::format("Pass on {}: {}\n{}{}\n", name_of(run.run.verdict()), summary_of(run.run), run_trailer,
                     lines_of(message_of(run)).back());
}

std::optional<Entry> run_reported_in(const std::string& message, const Snapshot& files) {
  const auto trailer = message.rfind(run_trailer);
  if (trailer == std::string::npos) return std::nullopt;
  try {
    const Entry entry = entry_from("\n\n" + first_line(message.substr(trailer + run_trailer.size())));
    return entry.code == code_fingerprint(files) ? std::optional(entry) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;  // Then the tests are simply run.
  }
}

struct Committed {
  std::optional<Remote> remote;
  std::string note;
};

Committed commit_the_turn(const Workspace& workspace, Branch::Hooks hooks) {
  Journal journal(workspace);
  auto reading = meanwhile([&] { return workspace.files(); });
  Branch branch(workspace, journal);
  const Snapshot files = reading.get();
  const History& history = journal.recent();
  const bool is_repeat =
      !history.empty() && history.back().event == Event::pass && history.back().files == fingerprint(files);
  if (branch.has_changes()) branch.commit(message_for_a_pass(history, files), hooks);
  if (!is_repeat) journal.append({.event = Event::pass}, files);
  end_turn(workspace);
  return {Remote::of(workspace, journal.git_settings()),
          branch.has_identity() ? "" : "\nNo git identity, so your login name was used: " + identity_remedy};
}

// Git checks again, as it writes, that no unsaved or ignored file is in the way.
void move_to(const Git& git, const std::string& commit) {
  const Outcome outcome =
      git.attempt({"-c", "maintenance.auto=false", "merge", "--quiet", "--ff-only", "--no-autostash",
                   "--no-overwrite-ignore", "--no-verify-signatures", commit});
  if (outcome.succeeded()) return;
  throw Refusal(trimmed(outcome.err) + "\nNothing was taken or lost. Deal with that, then run " +
                kata_command("take"));
}

Taken bring_in(const Workspace& workspace, const std::string& theirs) {
  const Git& git = workspace.git();
  Journal journal(workspace);
  // How many commits only we have, and how many only they.
  auto counts = meanwhile([&] {
    return git.run({"rev-list", "--left-right", "--count", "HEAD..." + theirs});
  });
  Branch branch(workspace, journal);
  const Words only = split(first_line(counts.get()), '\t');
  if (only.at(1) == "0")
    return {.text = "Nothing new to take. Has your partner run " + kata_command("pass") + "?"};

  auto their_commit = meanwhile([&] { return objects_named(git, {theirs}).at(0); });
  Taken taken{.brought_news = true, .text = "Your turn: you have your partner's work."};
  if (only.at(0) == "0" && !branch.has_changes()) {
    move_to(git, theirs);
  } else {
    journal.keep(workspace.files());
    if (branch.has_changes()) branch.commit("Keep our work before taking");
    const std::string ours = git.commit_named("HEAD").value();
    const Merge merged = merge(git, ours, git.commit_named(theirs).value());
    if (!merged.clashes.empty()) taken.rescue_branch = branch.rescue(ours);
    move_to(git, merged.commit);
    taken.text = merged.clashes.empty()
                     ? "Your turn: your partner's work is merged with your own changes."
                     : fmt::format(
                           "You both changed {}. You now have your partner's version; yours is on {}.\n"
                           "To see it: git diff HEAD {}",
                           joined(merged.clashes, ", "), taken.rescue_branch, taken.rescue_branch);
  }
  const Snapshot files = workspace.files();
  taken.last_run = run_reported_in(their_commit.get(), files);
  journal.append({.event = Event::take, .standing = taken.last_run ? taken.last_run->standing : Standing{}},
                 files);
  end_turn(workspace);
  return taken;
}

}  // namespace

Passed pass(const Workspace& workspace, Branch::Hooks hooks) {
  // The lock is let go before the network is used, so that a slow remote never holds up the loop.
  const auto [remote, note] = commit_the_turn(workspace, hooks);
  if (!remote) return {false, "Committed. Swap seats: the next turn starts now." + note};
  Remote::Push pushed{};
  try {
    pushed = remote->push();
  } catch (const Refusal& trouble) {
    throw Refusal(fmt::format("{}.\nYour work is committed here. Then run {} again.", trouble.what(),
                              kata_command("pass")));
  }
  if (pushed == Remote::Push::behind) {
    throw Refusal(fmt::format("your partner passed first. Your work is committed here: run {}, then {}",
                              kata_command("take"), kata_command("pass")));
  }
  return {true,
          (pushed == Remote::Push::delivered ? "Passed." : "Nothing new to pass: the remote has it all.") +
              (" Your partner runs " + kata_command("take") + ", or presses t." + note)};
}

Taken take(const Workspace& workspace) {
  if (workspace.pair().empty())
    throw Refusal("this clone has no pair yet: run " + kata_command("start --here --pair ab-cd"));
  const auto remote = Remote::of(workspace, workspace.repository().settings());
  if (!remote) return {.text = "There is no remote, so nothing to take: on one laptop, pass is enough."};
  try {
    if (!remote->fetch(remote->tracking_ref()))
      return {.text = "Nothing to take: the remote has no " + workspace.branch() + " yet."};
  } catch (const Refusal& trouble) {
    throw Refusal(fmt::format("{}.\nNothing here has changed. Then run {} again.", trouble.what(),
                              kata_command("take")));
  }
  return bring_in(workspace, remote->tracking_ref());
}

}  // namespace kata
