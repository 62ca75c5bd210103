#include "cli/output.hpp"
#include "cli/subcommands.hpp"
#include "model/error.hpp"
#include "review/room_server.hpp"
#include "review/room_view.hpp"
#include "system/installation.hpp"
#include "system/interruption.hpp"
#include "system/terminal.hpp"

namespace kata {
namespace {

constexpr std::chrono::seconds between_looks{2};

void print_room(const Invocation& invocation, const RoomView& view) {
  if (!invocation.wants_json()) return print_lines(stdout, table_of(view));
  for (const auto& row : view.rows) report(invocation, json_of(row), {});
  tell(invocation, view.trouble);
}

void keep_fresh(Room& room, const Invocation& invocation) {
  RoomView view = room.look();
  std::optional<Screen> screen;
  if (is_terminal(stdout) && !invocation.wants_json()) screen.emplace();
  while (true) {
    screen ? screen->show(table_of(view)) : print_room(invocation, view);
    if (!pause_for(between_looks)) return;
    view = room.look();
  }
}

void serve(Room& room, const Invocation& invocation) {
  const auto port = whole_number(invocation.text("--port", "5050"));
  if (port < 0 || port > 65535) throw Error("a port is a number up to 65535, as in --port 5051");
  serve_room(room, *port, [&](const std::string& url) {
    report(invocation, {{"url", url}}, {"The room is at " + url + " until you press Ctrl-C."});
  });
}

int run_room(const Invocation& invocation) {
  if (!invocation.has("URL")) throw Error("which room? Give the pairs' remote: " + kata_command("room URL"));
  Room room(invocation.text("URL"));
  if (!invocation.has("--serve") && !invocation.has("--watch")) {
    print_room(invocation, room.look());
    return done;
  }
  try {
    invocation.has("--serve") ? serve(room, invocation) : keep_fresh(room, invocation);
  } catch (const Cancelled&) {
    // Ctrl-C is the usual way to stop.
  }
  return done;
}

}  // namespace

Subcommand room_command() {
  return {"room",
          "Show how every pair is doing",
          {{"URL", "The git remote that the pairs share"},
           {"--watch", "Keep it fresh"},
           {"--serve", "Show it as a page for the projector, on 127.0.0.1"},
           {"--port", "The page's port (default 5050; 0 picks a free one)", "PORT"}},
          {"kata room /shared/room.git --watch", "kata room git@example.org:room.git --serve"},
          run_room};
}

}  // namespace kata
