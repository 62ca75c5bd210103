#include <fmt/format.h>

#include <cmath>

#include "adapters/git/git_ports.hpp"
#include "cli/commands.hpp"
#include "cli/open_workspace.hpp"
#include "cli/starting.hpp"
#include "rounds/rounds.hpp"
#include "text/text.hpp"
#include "views/views.hpp"
#include "workspace/workspace.hpp"

namespace kata {
namespace {

struct RoundOptions {
  std::string room;
  std::string exercise;
  std::optional<std::string> minutes;
  std::optional<std::string> turn;
  std::optional<std::string> say;
  bool ends_it = false;

  bool only_reads() const { return exercise.empty() && !minutes && !turn && !say && !ends_it; }
};

Announcement announcement_in(const RoundOptions& options) {
  Announcement announcement{.announcer = git_branch(Git(fs::current_path()))->driver().name,
                            .ends_it = options.ends_it};
  double minutes = 0;
  if (options.minutes &&
      !(CLI::detail::lexical_cast(*options.minutes, minutes) && minutes > 0 && minutes <= 24 * 60))
    throw Error("a round lasts for some minutes, a day at most, as in --minutes 25");
  if (options.minutes) announcement.time_left = Duration(std::llround(minutes * 60'000));
  if (options.turn) announcement.turn = turn_length_in(*options.turn);
  if (options.say) announcement.say = on_one_line(printable(*options.say));
  if (width_of(announcement.say.value_or("")) > Round::longest_message)
    throw Error(fmt::format("every screen must have room for the message: keep it to {} characters",
                            Round::longest_message));
  if (!options.exercise.empty()) pack(options.exercise, announcement);
  return announcement;
}

Exit run_round(const RoundOptions& options, const Output& output) {
  if (options.room.empty())
    throw Error("which room? Give the pairs' remote: " + output.kata("round ROOM tennis --minutes 25"));
  const SystemClock clock;
  const auto board = git_notice_board(options.room);
  if (options.only_reads()) {
    const auto heard = RoundFollower(*board, clock).look();
    output.report(
        {json_of(heard, clock.now()),
         {heard ? summary_of(heard->round, heard->left_at(clock.now())) : "No round has been announced."}});
    return Exit::done;
  }
  try {
    Announcement announcement = announcement_in(options);
    const auto last =
        options.exercise.empty() && !options.ends_it ? RoundFollower(*board, clock).look() : std::nullopt;
    if (last && last->round.carries == Round::Carries::exercises)
      pack_again(last->round.exercise, announcement);
    const Announced announced = announce(announcement, *board, clock);
    const std::string words = words_for(announced, clock.now(), options.room, output.kata);
    if (!announced.reached_the_room()) throw Refusal(words);
    Reply reply{json_of(announced.round, clock.now()), {words}};
    reply.json["message"] = words;
    output.report(reply);
    if (!announcement.left_behind.empty())
      output.tell(
          "Not sent, because it is ignored, hidden or built: " + joined(announcement.left_behind, ", "),
          Tone::amber);
  } catch (const RoomTrouble& trouble) {
    throw Refusal(trouble.what() +
                  std::string(".\nNothing was announced, and every laptop keeps the round that it has."));
  }
  return Exit::done;
}

// So that both partners look back on the same runs.
void exchange_journals(LocalWorkspace& local, const Output& output) {
  const Manifest& pair = local.workspace().manifest;
  if (local.room().address().empty() || pair.pair.empty()) return;
  try {
    local.room().fetch(pair, {});
    local.room().push_journal(pair, std::nullopt, {});
  } catch (const Refusal& trouble) {
    output.tell(std::string("Your partner's latest runs may be missing: ") + trouble.what(), Tone::amber);
  }
}

void write_page(const fs::path& page, const std::vector<Retrospective>& rounds) {
  if (exists(page) && !contains(read_text(page).value_or(""), "<title>Retrospective") &&
      (is_directory(page) || file_size(page) > 0))
    throw Error(page.string() + " is not a retrospective, and stays as it is: name a new file with --out");
  replace_file(page, {page_with("retro", page_data_of(rounds))});
}

Exit run_retro(const std::optional<std::string>& out, const Output& output) {
  LocalWorkspace local;
  exchange_journals(local, output);
  const auto rounds = retrospectives_of(local.workspace().manifest, local.workspace().journal);
  Reply reply = reply_for(rounds.back(), output.kata);
  if (rounds.back().story.runs > 0 || rounds.size() > 1) {
    // An adopted folder gets no file but kata.toml.
    const fs::path usual = (local.git().adoption() ? local.git().folder() : local.root()) / "retro.html";
    const fs::path page = fs::absolute(out.value_or(usual));
    write_page(page, rounds);
    reply.json["html"] = page;
    reply.lines.emplace_back("\nFor the timeline, open " + page.string());
  }
  output.report(reply);
  return Exit::done;
}

}  // namespace

void declare_round(Commands& commands) {
  auto [parser, options] = commands.add({"round",
                                         "Announce a round to the room, change it, or read it",
                                         {"kata round ROOM tennis --minutes 25 --turn 4m --say \"No loops\"",
                                          "kata round ROOM --minutes 5", "kata round ROOM --end"}},
                                        run_round);
  parser.add_option("ROOM", options.room, "The git remote that the pairs share");
  CLI::Option* exercise = parser.add_option(
      "EXERCISE", options.exercise, "Begins a new round: a name from kata list, blank, or an adopted folder");
  CLI::Option* minutes =
      parser
          .add_option("--minutes", options.minutes, "The time left from now (default: the exercise's, or 25)")
          ->type_name("N");
  parser.add_option("--turn", options.turn, "Each driver's turn, such as 4m, for pairs who have set none")
      ->type_name("LENGTH");
  parser.add_option("--say", options.say, "A constraint or message for every screen");
  parser.add_flag("--end", options.ends_it, "End the round now")->excludes(exercise, minutes);
}

void declare_retro(Commands& commands) {
  auto [parser, options] = commands.add({"retro",
                                         "Look back on a pair's runs, in a summary and a page",
                                         {"kata retro", "kata retro --out ~/bowling.html"}},
                                        run_retro);
  parser.add_option("--out", options, "Where to write the page (default retro.html)")->type_name("FILE");
}

}  // namespace kata
