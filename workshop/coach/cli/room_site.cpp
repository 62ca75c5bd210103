#include "cli/room_site.hpp"

#include "cli/web.hpp"
#include "text/lists.hpp"
#include "views/room_view.hpp"

namespace kata {

void RoomSite::show(RoomView view) {
  const std::lock_guard guard(mutex_);
  view_ = std::move(view);
}

RoomView RoomSite::view() const {
  const std::lock_guard guard(mutex_);
  return view_;
}

HttpReply RoomSite::answer(const HttpRequest& request) const {
  // Another site's page must not read the pairs' code by pointing its own name at this address.
  if (!includes({"127.0.0.1", "localhost"}, text_before(request.host, ":")))
    return {403, "Open this page as 127.0.0.1.\n"};
  const std::string html = "text/html; charset=utf-8";
  if (request.path == "/") return {200, page_with("room", page_data_of(view())), html};
  if (request.path == "/room.json") return {200, text_of(page_data_of(view())), "application/json"};
  auto query = request.query;
  const Manifest pair{query["exercise"], query["pair"]};
  if (request.path != "/retro" || !is_pair_name(pair.pair) || !is_exercise_name(pair.exercise))
    return {404, "No such page: go to /.\n"};
  return {200, page_with("retro", page_data_of(retrospective_of(pair, archive_))), html};
}

}  // namespace kata
