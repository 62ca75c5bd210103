#include "adapters/git/room_mirror.hpp"

#include "adapters/git/remote.hpp"
#include "adapters/os/installation.hpp"
#include "model/digest.hpp"

namespace kata {

RoomMirror::RoomMirror(const std::string& typed_address)
    : address(remote_address(typed_address)), git(cache_folder() / "rooms" / digest(address)) {
  const FileLock held = lock();
  git.initialize();
  mark_as_used(git.root());
}

}  // namespace kata
