#pragma once

#include <atomic>
#include <utility>

#include "adapters/git/git.hpp"
#include "ports/room.hpp"

namespace kata {

// The git remote that Git::room() names.
class GitRoom : public Room {
 public:
  explicit GitRoom(Git git) : git_(std::move(git)) {}

  std::string address() const override { return git_.has_repository() ? git_.setting(setting("url")) : ""; }
  bool has_ever_answered() const override;
  bool shares_journal() const override { return git_.setting("kata.share") != "false"; }
  void connect(const std::string& address) override { git_.configure({setting("url"), address}); }
  void stop_sharing() override { git_.configure({"kata.share", "false"}); }
  void track(const Manifest& pair) override;

  Names pairs_at(const std::string& address, const std::string& exercise) const override;
  std::optional<std::string> fetch(const Manifest& pair, const Cancellation& cancelled) override;
  int laptops_met() const override { return laptops_met_; }
  Names exercises_of(const std::string& pair) const override;
  Pushed push(const Manifest& pair, const std::string& commit, Hooks hooks) override;
  bool push_journal(const Manifest& pair, std::optional<Presence> presence,
                    const Cancellation& cancelled) override;

 private:
  std::string setting(const std::string& name) const { return "remote." + git_.room() + "." + name; }
  std::string tracking_refs() const { return "refs/remotes/" + git_.room() + "/"; }
  struct JournalCopy {
    std::string commit;
    std::string ref;  // In the room.
  };
  std::optional<JournalCopy> journal_to_send(const Manifest& pair, const Cancellation& cancelled);
  Delivery after_a_refusal(const Manifest& pair, const std::string& commit, Hooks hooks);
  Outcome send(const Arguments& refspecs, Hooks hooks, const Cancellation& cancelled) const;

  Git git_;
  std::atomic<int> laptops_met_ = 0;
};

}  // namespace kata
