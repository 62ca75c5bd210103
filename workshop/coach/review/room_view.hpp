#pragma once

#include "model/json.hpp"
#include "model/line.hpp"
#include "review/room.hpp"

namespace kata {

Json json_of(const Row& row);
Lines table_of(const RoomView& view);

}  // namespace kata
