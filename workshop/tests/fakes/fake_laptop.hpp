#pragma once

#include <gmock/gmock.h>

#include "fakes/fake_branch.hpp"
#include "fakes/fake_clock.hpp"
#include "fakes/fake_exercises.hpp"
#include "fakes/fake_notes.hpp"
#include "fakes/fake_room.hpp"
#include "fakes/fake_runner.hpp"
#include "loop/session.hpp"
#include "pairing/pairing.hpp"

namespace kata {

// Someone's laptop, all in memory. What they do with it goes through the coach's real rules.
struct FakeLaptop {
  FakeLaptop(FakeHost& host, const std::string& owner);
  FakeLaptop(const FakeLaptop&) = delete;
  FakeLaptop& operator=(const FakeLaptop&) = delete;

  Arrival starts(const Pairing& pairing);
  void writes(const std::string& path, const std::string& text) { disk.on_disk[path] = {text}; }
  std::string reads(const std::string& path) const {
    return disk.on_disk.contains(path) ? disk.on_disk.at(path).text : "(missing)";
  }
  void adds_test_of(const std::string& name) { disk.on_disk["tests/game_test.cpp"].text += test_of(name); }
  void keeps_rule(const std::string& name, bool is_kept = true);
  // As kata test does, some seconds after whatever came before.
  Attempt tests(const std::string& only = "");
  Passed passes() { return pass(workspace, room, Hooks::run); }
  Taken takes() { return take(workspace, room); }

  // Whether that version of the file is on disk, or under a number that undo takes.
  bool can_recover(const std::string& path, const std::string& text) const;

  FakeExercises exercises;
  FakeClock clock;
  FakeNotes notes;
  FakeWorkingCopy disk;
  FakeBranch branch;
  FakeJournal journal;
  FakeRoom room;
  FakeRunner runner;
  Workspace workspace{{"game"}, disk, journal, branch, notes, clock, {disk, branch}};
  Tester tester{disk, runner, clock};
  std::optional<Session> session;
};

// Ann has started the game, with no room.
class OnOneLaptop : public testing::Test {
 protected:
  OnOneLaptop() { ann.starts({"ab-cd"}); }

  FakeHost host;
  FakeLaptop ann{host, "Ann"};
};

// Ann and Bob have started the game, in one room.
class OnTwoLaptops : public testing::Test {
 protected:
  OnTwoLaptops() {
    ann.starts({"ab-cd", host.address});
    bob.starts({"ab-cd", host.address});
  }

  void time_passes(Duration duration) {
    ann.clock.advance(duration);
    bob.clock.advance(duration);
  }

  FakeHost host;
  FakeLaptop ann{host, "Ann"};
  FakeLaptop bob{host, "Bob"};
};

// Why the coach refuses the work; empty if it does not.
std::string refusal_of(const std::function<void()>& work);

}  // namespace kata
