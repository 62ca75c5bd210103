#pragma once

#include "fakes/fake_journal.hpp"
#include "model/error.hpp"
#include "ports/room.hpp"
#include "ports/workspace.hpp"

namespace kata {

// The remote that the pairs share.
struct FakeHost {
  void answer(const std::string& asked_at) const {
    if (!is_reachable || asked_at != address) throw RoomTrouble("the remote cannot be reached");
  }

  std::string address = "room.git";
  FakeCommits commits;
  std::map<std::string, std::string> branches;
  FakeJournals journals;
  std::map<std::string, Presence> presences;
  std::vector<std::string> rounds;  // As they are stored.
  std::map<std::string, Snapshot> round_files;
  std::optional<Time> time = Time(std::chrono::hours(400'000));
  bool is_reachable = true;
  bool takes_journals = true;
  int fetches = 0;
  int pushes = 0;
};

class FakeRoom : public Room {
 public:
  FakeRoom(FakeHost& host, std::string clone, FakeBranch& branch, FakeJournal& journal)
      : host_(host), clone_(std::move(clone)), branch_(branch), journal_(journal) {}

  std::string address() const override { return address_; }
  bool has_ever_answered() const override { return has_answered_; }
  bool shares_journal() const override { return shares_journal_; }
  void connect(const std::string& address) override { address_ = address; }
  void stop_sharing() override { shares_journal_ = false; }
  void track(const Manifest&) override {}
  Names pairs_at(const std::string& address, const std::string& exercise) const override;
  std::optional<std::string> fetch(const Manifest& pair, const Cancellation& cancelled) override;
  int laptops_met() const override { return 1 + static_cast<int>(journal_.fetched.size()); }
  Names exercises_of(const std::string& pair) const override;
  Pushed push(const Manifest& pair, const std::string& commit, Hooks hooks) override;
  bool push_journal(const Manifest& pair, std::optional<Presence> presence,
                    const Cancellation& cancelled) override;

 private:
  FakeHost& host_;
  std::string clone_;
  FakeBranch& branch_;
  FakeJournal& journal_;
  std::string address_;
  bool has_answered_ = false;
  bool shares_journal_ = true;
};

class FakeRoomReader : public RoomReader {
 public:
  FakeRoomReader(const FakeHost& host, const Clock& clock) : host_(host), clock_(clock) {}

  void refresh() override;
  std::optional<Time> last_refreshed() const override { return refreshed_; }
  std::vector<Report> reports() override;
  std::vector<History> journals_of(const Manifest& pair, int most) const override {
    return journals_among(seen_.journals, pair, most);
  }
  Snapshot files_at(const std::string& commit) const override { return seen_.commits.files_at(commit); }
  std::map<std::string, std::string> changes_by(const Commits& commits) const override {
    return changes_among(seen_.commits, commits);
  }

 private:
  const FakeHost& host_;
  const Clock& clock_;
  FakeHost seen_;
  std::optional<Time> refreshed_;
};

}  // namespace kata
