#include "views/round_view.hpp"

#include <fmt/format.h>

#include "text/english.hpp"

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

}  // namespace kata
