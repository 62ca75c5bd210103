#pragma once

#include "adapters/git/remote.hpp"
#include "ports/room.hpp"

namespace kata {

// A chain of commits on one ref, which only ever moves forward: of two who announce at once, git turns one
// away.
class GitNoticeBoard : public NoticeBoard {
 public:
  explicit GitNoticeBoard(const std::string& address) : mirror_(address) {}

  void refresh(const Cancellation& cancelled) override;
  std::optional<Round> latest() const override;
  std::optional<Time> time_in_the_room(const Cancellation& cancelled) override;
  void prepare() override;
  bool post(const Round& round, const std::string& follows) override;
  std::string send_files(const Snapshot& files) override;
  Snapshot fetch_files(const std::string& id, const Limits& limits) override;

 private:
  // False when the room's ref has gone on without it.
  bool push(const std::string& commit, const std::string& ref) const;
  void fetch(const std::string& ref, const Cancellation& cancelled) const;

  Git git_for(const std::string& ref) const;

  RoomMirror mirror_;
};

}  // namespace kata
