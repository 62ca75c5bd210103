#include "pairing/remote.hpp"

#include "model/error.hpp"
#include "model/names.hpp"
#include "system/journal.hpp"

namespace kata {
namespace {

Words fetch_command(const std::string& refspec) {
  return {"fetch",
          "--quiet",
          "--no-tags",
          "--no-write-fetch-head",
          "--no-auto-maintenance",
          "--no-recurse-submodules",
          "--refmap=",
          "origin",
          refspec};
}

}  // namespace

std::optional<Remote> Remote::of(const Workspace& workspace,
                                 const std::map<std::string, std::string>& git_settings) {
  if (!git_settings.contains("remote.origin.url") || workspace.pair().empty()) return std::nullopt;
  const auto setting = [&](const std::string& name) {
    return git_settings.contains(name) ? git_settings.at(name) : "";
  };
  // The path tells a copied workspace from its original; the driver, a plain clone from the partner's.
  const std::string seed = setting("kata.clone").empty() ? driver_in(git_settings) : setting("kata.clone");
  const std::string clone = digest(seed + workspace.root().string());
  return Remote(workspace, journal_refs_of(workspace.pair(), workspace.exercise()) + clone,
                setting("kata.share") != "false");
}

Remote::Push Remote::push() const {
  const std::string branch = "refs/heads/" + workspace_.branch();
  const std::string refspec = branch + ":" + branch;
  const Words journal = shares_journal_ ? Words{own_journal_ref + ":" + journal_ref_} : Words{};
  const Outcome outcome = workspace_.git().reach(Words{"push", "--porcelain", "origin", refspec} + journal);
  for (const auto& line : lines_of(outcome.out)) {
    if (!contains(line, "\t" + refspec + "\t")) continue;
    if (!line.starts_with('!')) return line.starts_with('=') ? Push::up_to_date : Push::delivered;
    // When two pushes meet, the remote itself turns the later one away.
    const bool lost_a_race = contains(outcome.err, "but expected") ||
                             contains(outcome.err, "already exists") || contains(outcome.err, "File exists");
    if (contains(line, "[rejected]") || lost_a_race) return Push::behind;
  }
  throw Refusal(trouble_with_remote(outcome));
}

void Remote::push_journal(const Cancellation& cancelled) const {
  const Words command = {"push", "--quiet", "--no-verify", "origin", own_journal_ref + ":" + journal_ref_};
  const Outcome outcome = workspace_.git().reach(command, cancelled);
  if (!outcome.succeeded()) throw Refusal(trouble_with_remote(outcome));
}

bool Remote::fetch(const std::string& ref, const Cancellation& cancelled) const {
  const Outcome outcome =
      workspace_.git().reach(fetch_command("+refs/heads/" + workspace_.branch() + ":" + ref), cancelled);
  if (outcome.succeeded()) return true;
  if (contains(outcome.err, "couldn't find remote ref")) return false;
  throw Refusal(trouble_with_remote(outcome));
}

void Remote::fetch_journals(const std::string& prefix) const {
  const Outcome outcome = workspace_.git().reach(fetch_command("+" + prefix + "*:" + prefix + "*"));
  if (!outcome.succeeded()) throw Refusal(trouble_with_remote(outcome));
}

}  // namespace kata
