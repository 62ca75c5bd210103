#pragma once

#include <functional>
#include <string>

#include "review/room.hpp"

namespace kata {

// Serves the projector's page on loopback until Ctrl-C. Port 0 picks a free one.
// Throws Error when the port is taken.
void serve_room(Room& room, int port, const std::function<void(const std::string& url)>& on_listening);

}  // namespace kata
