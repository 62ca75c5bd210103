#include "cli/open_workspace.hpp"
#include "views/guidance_view.hpp"
#include "views/pairing_view.hpp"
#include "views/verdict_view.hpp"

namespace kata {
namespace {

// An editor that saves by itself must not make a person type the command again.
Taken take_between_saves(LocalWorkspace& local) {
  for (int tries = 1;; ++tries) {
    try {
      return take(local.workspace(), local.room());
    } catch (const Blocked& blocked) {
      if (blocked.obstacle.kind != Obstacle::Kind::saved_just_now || tries == 3) throw;
    }
  }
}

// A green on this screen was run on this laptop, on these files.
void add_where_things_stand(const Output& output, Reply& reply) {
  OpenWorkspace open;
  const Attempt attempt = open.attempt(open.options_for(""));
  output.tell(open.follow_up(attempt));
  if (attempt.run.cause != Cause::timeout) output.tell(open.measure_progress(attempt));
  const Reply verdict = reply_for(attempt, /*is_verbose=*/false);
  reply.json["run"] = verdict.json;
  reply.json["step"] = json_of(open.session().progress());
  reply.lines = verdict.lines;
  reply.lines.emplace_back(summary_of(open.session().progress()), Tone::strong);
}

Exit run_take(const Output& output) {
  LocalWorkspace local;
  const Taken taken = take_between_saves(local);
  const std::string words = words_for(taken, output.kata);
  if (taken.result == Taken::Result::room_out_of_reach) throw Refusal(words);
  if (!output.wants_json) output.tell(words);
  Reply reply{{{"taken", taken.brought_news()}, {"message", words}}};
  if (!taken.rescue_branch.empty()) reply.json["rescue"] = taken.rescue_branch;
  if (!taken.also_driving.empty()) reply.json["also_driving"] = taken.also_driving;
  if (taken.brought_news()) add_where_things_stand(output, reply);
  output.report(reply);
  return Exit::done;
}

}  // namespace

void declare_take(Commands& commands) {
  commands.add({"take", "Bring in your partner's work, keeping your own", {"kata take"}}, run_take);
}

}  // namespace kata
