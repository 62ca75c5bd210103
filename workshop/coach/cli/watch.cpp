#include "cli/editor_display.hpp"
#include "cli/starting.hpp"
#include "cli/terminal_display.hpp"
#include "cli/watcher.hpp"
#include "views/start_view.hpp"

namespace kata {

namespace {

// Goes to the round's workspace, or stays where it is. Returns what to say there.
std::string join_the_round(const StartOptions& options, const Output& output) {
  Lines lines;
  const auto work = [&] {
    const Started started = start_exercise(options);
    lines = Lines{"Open " + fs::absolute(started.root).string() + " in your editor."} +
            notes_on(started, *options.pair, output.kata) + complete_workspace(started.root, output.kata);
    fs::current_path(started.root);
  };
  const auto error = error_from(work, output.kata);
  return error ? "You have not joined: " + error->words : plain_text_of(lines);
}

// Standard output belongs to the protocol, so no error is printed there.
Exit serve_an_editor(const WatchOptions& options, const Spelling& kata) {
  EditorDisplay display(canonical(workspace_around_here().value_or(".")));
  const auto error = error_from(
      [&] {
        while (Watcher(options, {.kata = kata}, display).run() == Watcher::End::open_again) continue;
      },
      kata);
  if (!error) return Exit::done;
  warn("kata: " + error->words);
  display.say_why_it_ends(error->words);
  return error->exit;
}

}  // namespace

Exit keep_watching(const WatchOptions& options, const Output& output) {
  try {
    if (options.serves_an_editor) return serve_an_editor(options, output.kata);
    for (WatchOptions next = options;;) {
      TerminalDisplay display(output);
      std::optional<Watcher> watcher(std::in_place, next, output, display);
      const Watcher::End end = watcher->run();
      if (end == Watcher::End::quit) break;
      const StartOptions joining = watcher->how_to_join();
      watcher.reset();
      next.notice = end == Watcher::End::join_the_round ? join_the_round(joining, output) : "";
    }
  } catch (const Cancelled&) {
    return Exit::done;  // Ctrl-C is the usual way to stop watching.
  }
  return Exit::done;
}

void declare_watch(Commands& commands) {
  auto [parser, options] = commands.add({"watch",
                                         "Give a verdict after every save",
                                         {"kata watch", "kata watch --turn 4m", "kata watch --tcr"}},
                                        keep_watching);
  declare_loop_options(parser, options.loop);
  parser.add_option("--turn", options.turn, "Count down each driver's turn, such as 4m or 90s")
      ->type_name("LENGTH");
  parser.add_flag("--lsp", options.serves_an_editor,
                  "Show it in an editor: speak the Language Server Protocol on standard input and output");
}

}  // namespace kata
