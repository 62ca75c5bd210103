#include "cli/room_site.hpp"

#include "adapters/exercises/catalogue.hpp"
#include "adapters/os/system_clock.hpp"
#include "cli/web.hpp"
#include "text/lists.hpp"
#include "views/code_view.hpp"
#include "views/room_view.hpp"

namespace kata {

namespace {

Snapshot reference_of(const std::string& name) {
  const Catalogue catalogue;
  if (!catalogue.has(name))
    throw Error("There is no reference for " + name +
                ". If it is an exercise of yours, put its folder in KATA_PATH.");
  const Exercise exercise = catalogue.exercise(name);
  return exercise.is_refactoring ? checkpoint(exercise, catalogue.moves_of(exercise), exercise.step_count())
                                 : exercise.solution;
}

}  // namespace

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
  const Json room = page_data_of(view(), SystemClock().now());
  if (request.path == "/") return {200, page_with("room", room), html};
  if (request.path == "/code") return {200, page_with("code", room), html};
  if (request.path == "/room.json") return {200, text_of(room), "application/json"};

  auto query = request.query;
  const Manifest pair{query["exercise"], query["pair"]};
  if (is_exercise_name(pair.exercise) && request.path == "/code.json" &&
      (pair.pair.empty() || is_pair_name(pair.pair)))
    return {200, text_of(code_of(pair, query["run"], query["file"])), "application/json"};
  if (is_exercise_name(pair.exercise) && request.path == "/retro" && is_pair_name(pair.pair))
    return {200, page_with("retro", page_data_of(retrospective_of(pair, archive_))), html};
  return {404, "No such page: go to /.\n"};
}

Json RoomSite::code_of(const Manifest& pair, const std::string& commit, const std::string& file) const {
  const NativeRunner runner;
  const NativeReader reader(runner);
  try {
    if (pair.pair.empty()) return pane_of(reference_of(pair.exercise), file, reader);
    const Timeline moments = moments_to_show(pair, archive_);
    if (moments.empty()) throw Error("The room has no runs of this pair's.");
    const auto chosen = std::find_if(moments.begin(), moments.end() - 1,
                                     [&](const Moment& moment) { return moment.entry.commit == commit; });
    Json pane = pane_of(archive_.files_at(chosen->entry.commit), file, reader);
    pane["runs"] = json_of_moments(moments);
    pane["run"] = chosen->entry.commit;
    return pane;
  } catch (const Error& error) {
    return {{"problem", error.what()}};
  }
}

}  // namespace kata
