#pragma once

#include "adapters/os/wake_ups.hpp"
#include "cli/background_sync.hpp"
#include "cli/idle_work.hpp"
#include "cli/open_workspace.hpp"
#include "cli/starting.hpp"
#include "cli/watch_display.hpp"
#include "loop/build_ahead.hpp"
#include "loop/pace.hpp"
#include "pairing/start.hpp"

namespace kata {

// Tells a Watch what happens on this laptop, and does what it answers.
class Watcher {
 public:
  Watcher(const WatchOptions& options, const Output& output, WatchDisplay& display);
  Watcher(const Watcher&) = delete;
  Watcher& operator=(const Watcher&) = delete;
  ~Watcher() { display_.close(); }

  // Until q or Ctrl-C, which may also be thrown as Cancelled; until j; or until kata.toml changes.
  enum class End { quit, join_the_round, open_again };
  End run();
  StartOptions how_to_join() const;

 private:
  void join_the_room();
  bool become_the_only_watch();
  void take_over_if_the_first_watch_has_ended();
  void begin_to_sync();
  void hear(const Watch::Happening& happening);
  void act(Watch::Action action);
  void look_for_a_save();
  void hear_all_but_saves();
  void listen_to_the_room();
  void notice_a_plain_pull();
  void run_tests();
  void review(const Attempt& attempt);
  void watch_the_folders_of(const Snapshot& files);
  std::string hint() const;
  std::string word_on_the_step() const;
  Watch::Told run_task(WatchState::Task task);

  Spelling kata_;
  WatchDisplay& display_;
  OnWait interject_ = [this](const std::string& notice) { display_.interject(notice); };
  OpenWorkspace open_;
  LocalWorkspace& local_ = open_.local();
  Watch watch_;
  WakeUps wake_ups_;
  BuildAhead build_ahead_{local_.workspace().disk, open_.runner(), local_.workspace().clock};
  bool could_not_look_ = false;
  std::optional<End> end_;
  std::string commit_to_take_;
  std::optional<std::string> round_weighed_;  // The id of the last round that was checked, which needs git.
  Pace pace_;
  std::optional<FileLock> only_watch_here_;
  std::optional<BackgroundSync> sync_;
  // Tasks may wait for the network, so they have a thread of their own and verdicts keep coming.
  std::future<Watch::Told> task_;
  IdleWork idle_work_;
};

}  // namespace kata
