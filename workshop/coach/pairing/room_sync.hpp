#pragma once

#include <algorithm>
#include <random>
#include <string>

#include "pairing/pairing.hpp"
#include "ports/room.hpp"
#include "workspace/workspace.hpp"

namespace kata {

// Keeps watch mode in touch with the room, and is kind to its host: it pushes only news, once a beat at most,
// looks for a pass twice a beat, and stays away longer after each failure.
class RoomSync {
 public:
  static constexpr Duration usual_beat = std::chrono::seconds(10);
  // So that the room can tell a pair that thinks from one that has left.
  static constexpr Duration between_signs_of_life = std::chrono::minutes(2);

  RoomSync(const Workspace& workspace, Room& room, Duration beat, unsigned seed)
      : workspace_(workspace), room_(room), beat_(beat), random_(seed) {}

  // Of two watches in one workspace, the room hears only one.
  void only_listen(bool is_so) { only_listens_ = is_so; }

  // Does what is due, which is mostly nothing.
  RoomNews visit(const Cancellation& cancelled) {
    news_.journal_was_refused = false;
    const Duration until_due = next_look_ - workspace_.clock.now();
    const bool clock_was_put_back = until_due > 30 * beat_;
    if (until_due <= Duration(0) || clock_was_put_back) {
      try {
        look_for_a_pass(cancelled);
        if (has_something_to_say()) {
          deliver(true, cancelled);
          news_.journal_was_refused = !host_takes_journals_ && refusal_of_journal_is_news(workspace_.notes);
        }
        failures_ = 0;
      } catch (const Cancelled&) {
        return {};
      } catch (const std::exception&) {
        ++failures_;
      }
      next_look_ = workspace_.clock.now() + (failures_ == 0 ? beat_ / 2 : pause_after_failure());
    }
    news_.is_out_of_reach = failures_ > 0;
    return news_;
  }

  // After a pass or a take, what was known no longer holds.
  void look_again() {
    news_.partner_has_passed = false;
    next_look_ = {};
  }

  // On quitting: sends what is left, whatever the pace.
  void say_goodbye(const Cancellation& cancelled) {
    try {
      if (host_takes_journals_ && !only_listens_) deliver(false, cancelled);
    } catch (const std::exception&) {
      return;  // The journal is safe here, and goes with the next pass, watch or retrospective.
    }
  }

 private:
  void look_for_a_pass(const Cancellation& cancelled) {
    const auto theirs = room_.fetch(workspace_.manifest, cancelled);
    news_.partner_has_passed = theirs && workspace_.branch.distance_from(*theirs).behind > 0;
    news_.their_commit = theirs.value_or("");
    if (room_.laptops_met() >= 3) news_.drivers = drivers_of_an_ensemble(workspace_.recent_timeline());
  }

  void deliver(bool is_watching, const Cancellation& cancelled) {
    const std::string entry = latest_entry();
    host_takes_journals_ =
        room_.push_journal(workspace_.manifest, Presence{workspace_.clock.now(), is_watching}, cancelled);
    delivered_ = entry;
    last_push_ = workspace_.clock.now();
  }

  bool has_something_to_say() const {
    const Duration silence = std::chrono::abs(workspace_.clock.now() - last_push_);
    return host_takes_journals_ && !only_listens_ && silence >= beat_ &&
           (latest_entry() != delivered_ || silence >= between_signs_of_life);
  }

  std::string latest_entry() const {
    const History latest = workspace_.journal.latest(1);
    return latest.empty() ? "" : latest.back().commit;
  }

  // The jitter keeps a room of laptops that lost the network together from coming back together.
  Duration pause_after_failure() {
    const Duration pause = beat_ * (1 << std::min(failures_ - 1, 3));
    return Duration(std::uniform_int_distribution<Duration::rep>(pause.count() / 2, pause.count())(random_));
  }

  const Workspace& workspace_;
  Room& room_;
  Duration beat_;
  std::minstd_rand random_;
  bool only_listens_ = false;
  bool host_takes_journals_ = true;
  Time next_look_{};
  Time last_push_{};
  std::string delivered_;
  int failures_ = 0;
  RoomNews news_;
};

}  // namespace kata
