#include <map>
#include <mutex>

#include "adapters/exercises/catalogue.hpp"
#include "adapters/git/git_ports.hpp"
#include "adapters/os/http_server.hpp"
#include "adapters/os/terminal.hpp"
#include "adapters/os/waiting.hpp"
#include "cli/background_sync.hpp"
#include "cli/commands.hpp"
#include "cli/starting.hpp"
#include "formats/json.hpp"
#include "formats/workspace_format.hpp"
#include "model/parallel.hpp"
#include "review/review.hpp"
#include "rounds/rounds.hpp"
#include "text/text.hpp"
#include "views/views.hpp"

namespace kata {
namespace {

// The projector's pages. One thread may show new views while others ask for them.
class RoomSite {
 public:
  RoomSite(std::string address, const Archive& archive, RoomView view)
      : address_(std::move(address)), archive_(archive) {
    show(std::move(view));
  }

  void show(RoomView view) {
    const std::lock_guard guard(mutex_);
    if (view.round && view.round->round.carries == Round::Carries::exercises)
      carried_[view.round->round.exercise] = view.round->round.files_id;
    view_ = std::move(view);
  }

  HttpReply answer(const HttpRequest& request) const {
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
      return {200, text_of(code_of(pair, whole_number(query["round"]), query["run"], query["file"])),
              "application/json"};
    if (is_exercise_name(pair.exercise) && request.path == "/retro" && is_pair_name(pair.pair))
      return {200, page_with("retro", page_data_of(retrospectives_of(pair, archive_))), html};
    return {404, "No such page: go to /.\n"};
  }

 private:
  RoomView view() const {
    const std::lock_guard guard(mutex_);
    return view_;
  }

  // A pair's files at one of its moments, by default the last; with no pair, the exercise's reference
  // solution.
  Json code_of(const Manifest& pair, std::optional<int> round, const std::string& commit,
               const std::string& file) const {
    try {
      if (pair.pair.empty()) return pane_of(reference_of(pair.exercise), file);
      const Timeline moments = moments_to_show(pair, round, archive_);
      if (moments.empty()) throw Error("The room has no runs of this pair's.");
      const auto chosen = std::find_if(moments.begin(), moments.end() - 1,
                                       [&](const Moment& moment) { return moment.entry.commit == commit; });
      Json pane = pane_of(archive_.files_at(chosen->entry.commit),
                          file.empty() ? file_changed_by(*chosen, moments, archive_) : file);
      if (!commit.empty() && commit != chosen->entry.commit)
        pane["notice"] = "The room does not have that run, so this is the pair's latest.";
      pane["runs"] = json_of_moments(moments);
      pane["run"] = chosen->entry.commit;
      pane["round"] = chosen->entry.round;
      return pane;
    } catch (const Error& error) {
      return {{"problem", error.what()}};
    }
  }

  // These two throw Error, with the reason, when there is none.
  Snapshot reference_of(const std::string& exercise) const {
    if (is_an_adopted_folder(exercise))
      throw Error(exercise + " is an adopted project, so it has no reference solution.");
    const Catalogue catalogue = catalogue_with(exercise);
    const Exercise found = catalogue.exercise(exercise);
    if (found.steps.empty()) throw Error(exercise + " has no steps, so it has no reference solution.");
    if (!found.has_moves && found.solution.empty()) throw Error(exercise + " has no reference solution.");
    return found.is_refactoring && found.has_moves
               ? checkpoint(found, catalogue.moves_of(found), found.step_count())
               : found.solution;
  }

  Catalogue catalogue_with(const std::string& exercise) const {
    const std::lock_guard guard(mutex_);
    Catalogue catalogue = carried_.contains(exercise)
                              ? catalogue_with_round_files(address_, carried_.at(exercise))
                              : Catalogue();
    if (exercise == "blank" || catalogue.has(exercise)) return catalogue;
    throw Error("There is no reference for " + exercise +
                " here. If it is an exercise of yours, put its folder in KATA_PATH.");
  }

  bool is_an_adopted_folder(const std::string& exercise) const {
    for (const Row& row : view().rows) {
      const Timeline moments =
          row.exercise == exercise ? moments_to_show({exercise, row.pair}, row.round, archive_) : Timeline{};
      if (!moments.empty())
        return layout_of(archive_.files_at(moments.back().entry.commit)).built_folders().empty();
    }
    return false;
  }

  std::string address_;
  const Archive& archive_;
  mutable std::mutex mutex_;
  RoomView view_;
  std::map<std::string, std::string> carried_;  // The id of a round's files, by its exercise.
};

struct RoomOptions {
  std::optional<std::string> address;
  bool keeps_fresh = false;
  bool serves = false;
  int port = 5050;
};

constexpr int patience_in_seconds = 3;

using Look = std::function<RoomView()>;

Duration between_looks() { return chosen_beat() / 5; }

void print_room(const RoomView& view, const Output& output) {
  if (!output.wants_json) return output.tell(table_of(view, SystemClock().now()));
  for (const auto& row : view.rows) output.report({json_of(row)});
  output.tell(word_on_age(view));
}

// Until Ctrl-C. A remote may hang, so a view goes on ageing while the next is awaited.
void follow(RoomView view, const Look& look, const std::function<void(const RoomView&, bool is_new)>& show) {
  for (Stopwatch age; pause_for(between_looks()); age = {}) {
    auto next = meanwhile(look);
    for (int seconds = 1; next.wait_for(std::chrono::seconds(1)) != std::future_status::ready; ++seconds) {
      if (seconds >= patience_in_seconds || !view.trouble.empty())
        show(while_waiting(view, age.elapsed()), false);
    }
    view = next.get();
    show(view, true);
  }
}

void keep_fresh(const Look& look, const Output& output) {
  const RoomView first = look();
  std::optional<Screen> screen;
  if (is_terminal(stdout) && !output.wants_json) screen.emplace();
  const auto show = [&](const RoomView& view, bool is_new) {
    if (screen) screen->show(table_of(view, SystemClock().now()));
    if (!screen && is_new) print_room(view, output);
  };
  show(first, true);
  follow(first, look, show);
}

void serve(const Look& look, const Archive& archive, const RoomOptions& options, const Output& output) {
  const RoomView first = look();
  RoomSite site(*options.address, archive, first);
  serve_http(
      options.port, [&](const HttpRequest& request) { return site.answer(request); },
      [&](const std::string& url) {
        output.report({{{"url", url}}, {"The room is at " + url + " until you press Ctrl-C."}});
        follow(first, look, [&](const RoomView& view, bool /*is_new*/) { site.show(view); });
      });
}

Exit run_room(const RoomOptions& options, const Output& output) {
  if (!options.address) throw Error("which room? Give the pairs' remote: " + output.kata("room URL"));
  const SystemClock clock;
  const auto room_reader = git_room_reader(*options.address, clock);
  const auto board = git_notice_board(*options.address);
  RoundFollower follower(*board, clock);
  std::optional<HeardRound> round;
  const Look look = [&] {
    RoomView view = look_at_the_room(*room_reader, clock);
    if (view.trouble.empty() || !round) round = follower.read();
    return with_round(std::move(view), round, clock.now());
  };
  if (!options.serves && !options.keeps_fresh) {
    print_room(look(), output);
    return Exit::done;
  }
  try {
    if (options.serves) {
      serve(look, *room_reader, options, output);
    } else {
      keep_fresh(look, output);
    }
  } catch (const Cancelled&) {
    return Exit::done;  // Ctrl-C is the usual way to stop.
  }
  return Exit::done;
}

}  // namespace

void declare_room(Commands& commands) {
  auto [parser, options] =
      commands.add({"room",
                    "Show how every pair is doing",
                    {"kata room /shared/room.git --watch", "kata room git@example.org:room.git --serve"}},
                   run_room);
  parser.add_option("URL", options.address, "The git remote that the pairs share");
  parser.add_flag("--watch", options.keeps_fresh, "Keep it fresh");
  parser.add_flag("--serve", options.serves, "Show it as a page for the projector, on 127.0.0.1");
  parser.add_option("--port", options.port, "The page's port (default 5050; 0 picks a free one)")
      ->type_name("PORT")
      ->transform(number_up_to(65535, "a port: give a number up to 65535, as in --port 5051"));
}

}  // namespace kata
