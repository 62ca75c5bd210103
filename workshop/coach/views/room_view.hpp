#pragma once

#include "review/room_rows.hpp"
#include "views/reply.hpp"

namespace kata {

Json json_of(const Row& row);
// All that views/web/room.js shows.
Json page_data_of(const RoomView& view, Time now);
// A row for each pair, with the exercises that it has left below it.
Lines table_of(const RoomView& view, Time now);
// Empty while the view is fresh.
std::string word_on_age(const RoomView& view);

}  // namespace kata
