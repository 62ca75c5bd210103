#include "views/round_view.hpp"

#include <fmt/format.h>

#include "text/columns.hpp"
#include "text/strings.hpp"
#include "views/pairing_view.hpp"

namespace kata {
namespace {

std::string summary_at(Time now, const HeardRound& heard) {
  return summary_of(heard.round, heard.left_at(now));
}

}  // namespace

Json json_of(const std::optional<HeardRound>& heard, Time now) {
  if (!heard || !heard->round.problem.empty()) {
    Json json = {{"exercise", nullptr}, {"seconds_left", nullptr}, {"say", nullptr}};
    if (heard) json["problem"] = heard->round.problem;
    return json;
  }
  const Round& round = heard->round;
  return {{"exercise", round.exercise},
          {"seconds_left", std::chrono::ceil<std::chrono::seconds>(heard->left_at(now)).count()},
          {"say", round.say},
          {"number", round.number},
          {"turn_seconds", round.turn ? Json(round.turn->count()) : Json()},
          {"ended", !heard->is_running_at(now)}};
}

std::string summary_of(const Round& round, Duration left) {
  if (!round.problem.empty()) return "No clock: " + round.problem;
  const std::string over = round.was_ended ? "ended" : "time is up";
  return trimmed(fmt::format("Round {}, {}: {}. {}", round.number, round.exercise,
                             left > Duration(0) ? as_a_clock(left) + " left" : over, round.say));
}

std::string word_on_the_keyboard(const Names& drivers) {
  if (drivers.empty()) return "";
  return joined(drivers, " and ") + (drivers.size() == 1 ? " has the keyboard" : " are driving at once");
}

std::string words_for(const Announced& announced, Time now, const std::string& room, const Spelling& kata) {
  std::string summary = announced.round ? summary_at(now, *announced.round) : "";
  switch (announced.result) {
    case Announced::Result::no_round:
      return "no round is running: announce one, as in " +
             kata("round " + shell_word(room) + " tennis --minutes 25");
    case Announced::Result::another_was_first:
      return fmt::format(
          "{} announced at the same moment, and that stands: {}\nYours changed nothing. To go on from "
          "theirs, run it again",
          announced.round ? announced.round->round.announcer : "someone", summary);
    case Announced::Result::changed:
    case Announced::Result::ended:
      return summary;
    case Announced::Result::begun:
      break;
  }
  const auto& old = announced.cut_short;
  const std::string replaces =
      old ? fmt::format("\nIt replaces what {} announced: {}", old->round.announcer, summary_at(now, *old))
          : "";
  return fmt::format("{}{}\nPairs join with: kata start --pair ab-cd --remote {}", summary, replaces,
                     shell_word(room));
}

std::string verb_for(const Started& started) {
  return Strings{"Started", "Reopened", "Adopted"}.at(static_cast<int>(started.how));
}

Lines notes_on(const Started& started, const std::string& pair, const Spelling& kata) {
  Lines lines = lines_for(started.arrival, pair, kata);
  if (!started.rounds_command.empty())
    lines.emplace_back("Its tests are run with: " + joined(started.rounds_command, " "));
  if (started.kept > 0)
    lines.emplace_back(
        fmt::format("You begin afresh. To see the last round's work again: kata undo {}", started.kept));
  return lines;
}

Lines offer_of(const Project::Parts& parts, const Spelling& kata) {
  Lines lines;
  if (!parts.presets.empty())
    lines += Lines{"The project has presets: " + joined(parts.presets, ", ") + ". To build with one:",
                   "  " + kata("start --here --preset " + shell_word(parts.presets.front()))};
  if (parts.test_programs.size() > 1)
    lines += Lines{fmt::format("All {} test programs will be built and run: {}. To work on one:",
                               parts.test_programs.size(), clipped(joined(parts.test_programs, ", "), 400)),
                   "  " + kata("start --here --target " + shell_word(parts.test_programs.front()))};
  return lines;
}

}  // namespace kata
