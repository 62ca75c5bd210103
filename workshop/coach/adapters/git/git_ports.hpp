#pragma once

#include "adapters/git/git.hpp"
#include "adapters/os/waiting.hpp"
#include "ports/room.hpp"
#include "ports/workspace.hpp"

namespace kata {

// The ports that git serves. Each is in the file of its name.

std::unique_ptr<WorkingCopy> git_working_copy(Git git, Paths built_folders, OnWait on_wait);
std::unique_ptr<Branch> git_branch(Git git);
std::unique_ptr<Journal> git_journal(Git git);
std::unique_ptr<Room> git_room(Git git);
std::unique_ptr<RoomReader> git_room_reader(const std::string& address, const Clock& clock);
std::unique_ptr<NoticeBoard> git_notice_board(const std::string& address);

// Set for a hook, which may run the coach while its caller holds the lock and waits.
inline constexpr auto lock_is_lent = "KATA_LOCK_IS_LENT";

}  // namespace kata
