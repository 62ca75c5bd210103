#include "contract/rigs.hpp"

#include "adapters/git/git_ports.hpp"
#include "adapters/os/machine.hpp"
#include "cli/open_workspace.hpp"
#include "fakes/fake_notice_board.hpp"
#include "model/files/snapshot.hpp"

namespace kata {
namespace {

class FakeSeat : public Seat {
 public:
  FakeSeat(FakeHost& host, const std::string& owner) : laptop_(host, owner) {
    laptop_.starts({"ab-cd", host.address});
  }

  const Workspace& workspace() override { return laptop_.workspace; }
  Room& room() override { return laptop_.room; }
  WorkingCopy& file_writer() override { return laptop_.disk; }
  Branch& branch_writer() override { return laptop_.branch; }
  void saves(const std::string& path, const std::string& text) override { laptop_.writes(path, text); }
  void ignores(const std::string& path) override { laptop_.disk.ignored.push_back(path); }

 private:
  FakeLaptop laptop_;
};

class FakeRig : public Rig {
 public:
  Seat& seat(int number) override {
    return seats_.try_emplace(number, host_, std::to_string(number)).first->second;
  }
  RoomReader& room_reader() override { return room_reader_; }
  std::unique_ptr<NoticeBoard> notice_board() override { return std::make_unique<FakeNoticeBoard>(host_); }
  Time time_at_the_host() const override { return host_.time.value(); }
  void unplug_the_room() override { host_.is_reachable = false; }
  void refuse_journals() override { host_.takes_journals = false; }

 private:
  FakeHost host_;
  FakeClock clock_;
  FakeRoomReader room_reader_{host_, clock_};
  std::map<int, FakeSeat> seats_;
};

class RealSeat : public Seat {
 public:
  explicit RealSeat(const fs::path& room) {
    Git(folder_.path()).initialize();
    local_.emplace(folder_.path(), Manifest{"game", "ab-cd"}, OnWait{});
    const FakeExercises exercises;
    start_workspace(workspace(), local_->room(), {"ab-cd", room}, exercises.workspace_for(exercises.game));
  }

  const Workspace& workspace() final { return local_->workspace(); }
  Room& room() override { return local_->room(); }
  WorkingCopy& file_writer() override { return *disk_; }
  Branch& branch_writer() override { return *branch_; }
  void saves(const std::string& path, const std::string& text) override {
    write_file(folder_.path() / path, {text});
  }
  void ignores(const std::string& path) override { saves(".git/info/exclude", path); }

 private:
  TemporaryFolder folder_ = scratch_folder();
  std::unique_ptr<WorkingCopy> disk_ = git_working_copy(Git(folder_.path()), code_folders, {});
  std::unique_ptr<Branch> branch_ = git_branch(Git(folder_.path()));
  std::optional<LocalWorkspace> local_;
};

class RealRig : public Rig {
 public:
  RealRig() {
    setenv("GIT_CONFIG_GLOBAL", "/dev/null", 1);
    execute({.arguments = {"git", "init", "--bare", room_}});
  }

  Seat& seat(int number) override { return seats_.try_emplace(number, room_).first->second; }
  RoomReader& room_reader() override {
    if (!room_reader_) room_reader_ = git_room_reader(room_, clock_);
    return *room_reader_;
  }
  std::unique_ptr<NoticeBoard> notice_board() override { return git_notice_board(room_); }
  Time time_at_the_host() const override { return clock_.now(); }
  void unplug_the_room() override { remove_all(room_); }
  void refuse_journals() override {
    write_file(room_ / "hooks/update",
               {"#!/bin/sh\ncase $1 in refs/kata/*) exit 1;; esac\n", File::Kind::executable});
  }

 private:
  TemporaryFolder server_ = scratch_folder();
  fs::path room_ = server_.path() / "room.git";
  SystemClock clock_;
  std::unique_ptr<RoomReader> room_reader_;
  std::map<int, RealSeat> seats_;
};

}  // namespace

void PrintTo(Build build, std::ostream* out) { *out << (build == Build::fake ? "Fake" : "Real"); }

std::unique_ptr<Rig> rig_of(Build build) {
  if (build == Build::fake) return std::make_unique<FakeRig>();
  return std::make_unique<RealRig>();
}

}  // namespace kata
