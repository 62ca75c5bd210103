#include "fakes/fake_laptop.hpp"

#include "formats/workspace_format.hpp"

namespace kata {

FakeLaptop::FakeLaptop(FakeHost& host, const std::string& owner)
    : branch(host.commits, disk, owner), journal(host.commits), room(host, owner, branch, journal) {}

Arrival FakeLaptop::starts(const Pairing& pairing) {
  Arrival arrival = disk.on_disk.empty()
                        ? start_workspace(workspace, room, pairing, exercises.workspace_for(exercises.game))
                        : adopt_workspace(workspace, room, pairing);
  workspace.manifest = manifest_in(Manifest::path, reads(Manifest::path));
  return arrival;
}

void FakeLaptop::keeps_rule(const std::string& name, bool is_kept) {
  writes("src/game.cpp",
         replaced(replaced(reads("src/game.cpp"), rule(name, true), ""), rule(name, false), "") +
             rule(name, is_kept));
}

Attempt FakeLaptop::tests(const std::string& only) {
  clock.advance(std::chrono::seconds(1));
  if (!session) session.emplace(workspace, exercises.game, runner);
  Attempt attempt = tester.attempt({.only = only}).value();
  session->record(attempt);
  session->measure_progress(attempt, {});
  return attempt;
}

bool FakeLaptop::can_recover(const std::string& path, const std::string& text) const {
  return reads(path) == text || std::any_of(journal.own.begin(), journal.own.end(), [&](const Entry& entry) {
           return entry.is_numbered() && journal.files_at(entry.commit)[path].text == text;
         });
}

std::string refusal_of(const std::function<void()>& work) {
  try {
    work();
    return "";
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
}

}  // namespace kata
