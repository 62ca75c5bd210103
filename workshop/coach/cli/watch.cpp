#include "cli/watcher.hpp"

namespace kata {

Exit keep_watching(const WatchOptions& options, const Output& output) {
  try {
    Watcher(options, output).run();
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
  declare_options(parser, options.loop);
  parser.add_option("--turn", options.turn, "Count down each driver's turn, such as 4m or 90s")
      ->type_name("LENGTH");
}

}  // namespace kata
