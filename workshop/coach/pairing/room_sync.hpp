#pragma once

#include <random>
#include <string>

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
  RoomNews visit(const Cancellation& cancelled);
  // After a pass or a take, what was known no longer holds.
  void look_again();
  // On quitting: sends what is left, whatever the pace.
  void say_goodbye(const Cancellation& cancelled);

 private:
  void look_for_a_pass(const Cancellation& cancelled);
  void deliver(bool is_watching, const Cancellation& cancelled);
  bool has_something_to_say() const;
  std::string latest_entry() const;
  Duration pause_after_failure();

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
