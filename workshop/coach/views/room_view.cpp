#include "views/views.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kata {
namespace {

std::string summary_at(Time now, const HeardRound& heard) {
  return summary_of(heard.round, heard.left_at(now));
}

constexpr std::size_t marks_in_a_row = 10;
constexpr std::size_t usual_columns = 80;

std::string note_on(const Row& row) {
  Strings notes;
  if (row.looks_stuck) notes.push_back(fmt::format("stuck? {} tries", row.failed_attempts));
  if (row.has_moved_on) {
    notes.emplace_back("moved on");
  } else if (row.is_quiet()) {
    notes.emplace_back(row.is_watching ? "thinking" : "stale");
  }
  if (!row.progress.preserved) notes.emplace_back("behaviour changed");
  if (!row.drivers.empty()) notes.push_back(clipped(word_on_the_keyboard(row.drivers), 80));
  if (!row.problem.empty()) notes.push_back(row.problem);
  return joined(notes, ", ");
}

Json seconds_of(std::optional<Duration> duration) {
  return duration ? Json(duration->count() / 1000) : Json();
}

std::string cell(const std::string& text, std::size_t width) {
  const std::string shown = clipped(replaced(printable(text), "\n", " "), width);
  return shown + std::string(width + 1 - width_of(shown), ' ');
}

std::string steps_of(const Row& row) {
  return row.progress.is_known() ? fmt::format("{}/{}", row.progress.done, row.progress.of) : "-";
}

Lines lines_on_earlier_rounds(const std::vector<Row>& rows) {
  std::map<int, Names> pairs_by_round;
  for (const Row& row : rows) {
    if (row.is_of_an_earlier_round && !row.has_moved_on) pairs_by_round[row.round].push_back(row.pair);
  }
  Lines lines;
  for (const auto& [round, pairs] : pairs_by_round)
    lines.emplace_back((round > 0 ? fmt::format("In round {}: ", round) : "Earlier: ") + joined(pairs, ", "),
                       Tone::faint);
  return lines;
}

// Two long names may differ only at their ends.
std::string shortened_in_the_middle(const std::string& name, std::size_t width) {
  if (width_of(name) <= width) return name;
  const Strings letters = wrapped(name, 1);
  const std::string end =
      joined({letters.end() - std::min<std::ptrdiff_t>(8, std::ssize(letters)), letters.end()}, "");
  return clipped(name, width - width_of(end)) + end;
}

Lines lines_of_row(const Row& row, std::size_t pair_width, std::size_t exercise_width) {
  Line line(cell(shortened_in_the_middle(row.pair, pair_width), pair_width), Tone::strong);
  line.add(cell(row.exercise, exercise_width) + cell(steps_of(row), 5));
  if (row.recent.empty()) {
    line.add(cell("-", 12));
  } else {
    const Verdict verdict = row.recent.back().verdict;
    line.add(cell(name_of(verdict) + (row.red_for ? " " + spoken(*row.red_for) : ""), 12), tone_of(verdict));
  }
  const std::size_t shown = std::min(row.recent.size(), marks_in_a_row);
  for (std::size_t at = row.recent.size() - shown; at < row.recent.size(); ++at)
    line.spans.push_back(symbol_of(row.recent[at].verdict));
  line.add(std::string(marks_in_a_row + 1 - shown, ' ') +
           cell(row.silent_for ? spoken(*row.silent_for) + " ago" : "-", 11));
  const std::string note = note_on(row);
  if (!note.empty() && width_of(plain_text_of({line}) + note) > usual_columns)
    return {line, {"  " + note, Tone::amber}};
  return {line.add(note, Tone::amber)};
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

Json json_of(const Row& row) {
  Names recent;
  for (const auto& mark : row.recent) recent.push_back(name_of(mark.verdict));
  return {{"pair", row.pair},
          {"exercise", row.exercise},
          {"verdict", recent.empty() ? Json() : Json(recent.back())},
          {"runs", row.runs},
          {"step", row.progress.is_known() ? json_of(row.progress) : Json()},
          {"recent", recent},
          {"red_seconds", seconds_of(row.red_for)},
          {"silent_seconds", seconds_of(row.silent_for)},
          {"failed_attempts", row.failed_attempts},
          {"stuck", row.looks_stuck},
          {"stale", row.is_stale()},
          {"watching", row.is_watching},
          {"moved_on", row.has_moved_on},
          {"round", row.round > 0 ? Json(row.round) : Json()},
          {"earlier", row.is_of_an_earlier_round},
          {"drivers", row.drivers},
          {"note", note_on(row)}};
}

Json page_data_of(const RoomView& view, Time now) {
  Json rows = Json::array();
  for (const auto& row : view.rows) rows.push_back(json_of(row));
  return {{"rows", rows}, {"trouble", word_on_age(view)}, {"round", json_of(view.round, now)}};
}

Lines table_of(const RoomView& view, Time now) {
  Lines lines;
  if (view.round) lines.emplace_back(summary_of(view.round->round, view.round->left_at(now)), Tone::strong);
  if (!view.trouble.empty()) lines.emplace_back(word_on_age(view), Tone::amber);
  if (view.rows.empty())
    return lines += Lines{
               "No pair has been heard from yet. They join with: kata start EXERCISE --pair ab-cd --remote "
               "URL"};
  std::size_t pair_width = 4;
  std::size_t exercise_width = 8;
  std::map<std::string, Strings> earlier;
  for (const auto& row : view.rows) {
    pair_width = std::clamp<std::size_t>(width_of(row.pair), pair_width, 24);
    exercise_width = std::clamp<std::size_t>(width_of(row.exercise), exercise_width, 36);
    if (row.has_moved_on) earlier[row.pair].push_back(row.exercise + " " + steps_of(row));
  }
  lines.emplace_back(cell("pair", pair_width) + cell("exercise", exercise_width) + cell("steps", 5) +
                         cell("verdict", 12) + cell("recent", marks_in_a_row) + "heard",
                     Tone::faint);
  for (const auto& row : view.rows) {
    if (row.has_moved_on || row.is_of_an_earlier_round) continue;
    lines += lines_of_row(row, pair_width, exercise_width);
    if (const auto left = earlier.extract(row.pair))
      lines.emplace_back("  earlier: " + joined(left.mapped(), ", "), Tone::faint);
  }
  return lines + lines_on_earlier_rounds(view.rows);
}

std::string word_on_age(const RoomView& view) {
  return view.trouble.empty() ? "" : fmt::format("This view is {} old: {}", spoken(view.age), view.trouble);
}

}  // namespace kata
