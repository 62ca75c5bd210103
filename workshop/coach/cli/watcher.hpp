#pragma once

#include <atomic>
#include <future>

#include "adapters/os/terminal.hpp"
#include "cli/background_sync.hpp"
#include "cli/open_workspace.hpp"
#include "cli/starting.hpp"
#include "loop/build_ahead.hpp"
#include "loop/watch.hpp"
#include "model/error.hpp"
#include "model/parallel.hpp"
#include "pairing/start.hpp"
#include "views/reply.hpp"
#include "views/watch_view.hpp"

namespace kata {

// Work for the time between saves. It has a thread of its own, so that keys are still heard.
class IdleWork {
 public:
  IdleWork() = default;
  IdleWork(const IdleWork&) = delete;
  IdleWork& operator=(const IdleWork&) = delete;
  ~IdleWork() { stop(); }

  void begin(const std::function<void(const Cancellation&)>& work) {
    stop();
    is_unwanted_ = false;
    thread_ = meanwhile([this, work] { work([this] { return is_unwanted_.load(); }); });
  }

  void stop() {
    is_unwanted_ = true;
    if (thread_.valid()) thread_.wait();
  }

 private:
  std::atomic<bool> is_unwanted_ = false;
  std::future<void> thread_;
};

// Where a watch is shown, and from where it is steered. Any thread may use it.
class WatchDisplay {
 public:
  // What it may use between open() and close().
  struct Controls {
    WakeUps& wake_ups;
    BuildAhead& build_ahead;
    bool can_run_one_test = true;
    std::map<std::string, Arguments> options{};  // For the commands that must do as this watch would.
  };

  virtual ~WatchDisplay() = default;

  virtual void open(WatchFrame frame, const Controls& controls) = 0;
  virtual void close() = 0;

  virtual void show(const WatchState& state) = 0;
  virtual void announce(const Attempt& attempt, const Reply& verdict) = 0;

  // Says something at once, while the watch itself is kept waiting.
  virtual void interject(const std::string& notice) = 0;

  virtual bool wants_another_workspace() { return false; }
  // What the person has done since the last call.
  virtual std::vector<Watch::Event> take_events() = 0;
};

// Tells a Watch what happens on this laptop, and does what it answers.
class Watcher {
 public:
  Watcher(const WatchOptions& options, const Output& output, WatchDisplay& display);
  Watcher(const Watcher&) = delete;
  Watcher& operator=(const Watcher&) = delete;
  ~Watcher() { display_.close(); }

  // Until q or Ctrl-C, which may also be thrown as Cancelled; until j; or until kata.toml or the exercise
  // changes.
  enum class End { quit, join_the_round, open_again };
  End run();
  StartOptions how_to_join() const;

 private:
  std::map<std::string, Arguments> options_of_commands() const;
  void join_the_room();
  bool become_the_only_watch();
  void take_over_if_the_first_watch_has_ended();
  void begin_to_sync();
  void hear(const Watch::Event& event);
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
  BuildAhead build_ahead_{local_.workspace().disk, open_.project(), local_.workspace().clock};
  bool could_not_look_ = false;
  std::optional<End> end_;
  std::string commit_to_take_;
  std::optional<std::string> round_weighed_;  // The id of the last round that was checked, which needs git.
  Pace pace_;
  std::optional<Stopwatch> beside_another_watch_;
  std::optional<FileLock> only_watch_here_;
  std::optional<BackgroundSync> sync_;
  // Tasks may wait for the network, so they have a thread of their own and verdicts keep coming.
  std::future<Watch::Told> task_;
  IdleWork idle_work_;
};

}  // namespace kata
