#include "views/views.hpp"

#include <fmt/format.h>

#include <array>

namespace kata {
namespace {

std::string alert_of(const WatchState& state) {
  if (state.alert == WatchState::Alert::partner_passed && !state.drivers.empty())
    return "The last pass has been taken. Wait for the next.";
  return std::array{
      "", "Your partner has sent their work: press t to take it.",
      "Careful: your partner has sent work, and you are editing without it. Press t to take: both "
      "versions are kept.",
      "The remote is out of reach. Carry on: your work is kept here."}
      .at(static_cast<int>(state.alert));
}

std::string notice_of(const WatchState& state) {
  if (state.task == WatchState::Task::none) return state.notice;
  return std::array{"", "Undoing…", "Passing…", "Taking…", "Approving…"}.at(static_cast<int>(state.task));
}

std::string step_of(const WatchState& state) {
  return summary_of(state.progress) +
         (state.progress.is_known() && !state.is_progress_checked ? " (not checked yet)" : "");
}

std::string offer_of(const WatchState& state) {
  return state.offers_the_round() ? "Press j to join it with the same partner. Your work here is kept." : "";
}

Lines paragraph(const std::string& text, Tone tone, std::size_t columns) {
  Lines lines;
  for (const auto& line : lines_of(text)) {
    for (const auto& part : wrapped(printable(line), columns)) lines.emplace_back(part, tone);
  }
  return lines;
}

std::string turn_of(const WatchState& state) {
  if (!state.time_left) return "";
  return state.is_time_to_swap() ? "Time to swap: press p" : as_a_clock(*state.time_left) + " left";
}

// The end of a path says more than its beginning.
std::string title_within(std::size_t columns, const WatchFrame& frame) {
  if (frame.folder.empty()) return frame.title;
  const std::string opening = frame.title + " · watching ";
  std::string folder = frame.folder;
  while (width_of(opening + folder) > columns && contains(text_after(folder, "/"), "/"))
    folder = "…/" + text_after(text_after(folder, "/"), "/");
  return opening + folder;
}

Lines page_of(const Lines& lines, std::size_t page, std::size_t rows) {
  if (lines.size() <= rows || rows < 2) return lines;
  const std::size_t pages = (lines.size() + rows - 2) / (rows - 1);
  Lines shown(lines.begin() + static_cast<std::ptrdiff_t>(page % pages * (rows - 1)), lines.end());
  shown.resize(rows - 1);
  return shown +=
         Lines{{fmt::format("Page {} of {}: press the space bar for the next.", page % pages + 1, pages),
                Tone::faint}};
}

Line title_bar(const WatchState& state, const WatchFrame& frame, std::size_t columns) {
  const std::string turn = turn_of(state);
  const std::size_t room = columns - std::min(columns - 2, width_of(turn));
  const std::string title = clipped(title_within(room - 1, frame), room - 1);
  return Line(title + std::string(room - width_of(title), ' '), Tone::faint)
      .add(turn, state.is_time_to_swap() ? Tone::amber : Tone::faint);
}

Lines verdict_of(const WatchState& state) {
  if (!state.trouble.empty() && !state.is_running)
    return {{"No verdict", Tone::strong}, "", {state.trouble, Tone::amber}};
  if (const auto& first = state.first_results)
    return Lines{{first_results_of(state), Tone::strong}, ""} + details_of(first->run, first->inputs);
  if (!state.attempt) return {"Building…"};
  const Run& run = state.attempt->run;
  const Lines details = (state.is_verbose ? all_details_of : details_of)(run, state.attempt->inputs);
  if (!state.is_running) return Lines{headline_of(run), ""} + details;
  const Line headline =
      Line("Testing…", Tone::strong).add("  before this save: " + summary_of(run), Tone::faint);
  return {headline, "", {plain_text_of(details), Tone::faint}};
}

Lines footer(const WatchState& state, const WatchFrame& frame, std::size_t columns) {
  Lines lines =
      paragraph(frame.caveat, Tone::amber, columns) + paragraph(alert_of(state), Tone::amber, columns);
  lines += paragraph(word_on_the_keyboard(state.drivers),
                     state.drivers.size() > 1 ? Tone::amber : Tone::faint, columns);
  lines += notice_of(state).empty() ? paragraph(words_in_watch_for(state.advice), Tone::faint, columns)
                                    : paragraph(notice_of(state), Tone::plain, columns);
  lines += paragraph(step_of(state), Tone::strong, columns);
  if (state.has_something_to_approve())
    lines.emplace_back("If the new output is right, press a to approve it.", Tone::strong);
  Line strip("runs ", Tone::faint);
  for (const auto& mark : state.recent) strip.spans.push_back(symbol_of(mark.verdict));
  const Line keys("h hint · s step · p pass · t take · u undo · o only · v all · r again · q quit",
                  Tone::faint);
  return lines += Lines{
             strip, state.typed
                        ? Line("Only tests whose names contain (Enter alone for all): " + *state.typed + "_")
                        : keys};
}

}  // namespace

Lines lay_out(const WatchState& state, const WatchFrame& frame, std::size_t columns, std::size_t rows) {
  Lines lines = Lines{title_bar(state, frame, columns)} +
                paragraph(state.round ? summary_of(state.round->round, state.left_in_round) : "",
                          state.is_in_a_round() ? Tone::strong : Tone::amber, columns) +
                paragraph(offer_of(state), Tone::amber, columns) + Lines{""};
  Lines verdict;
  for (const auto& line : verdict_of(state)) {
    const bool is_prose = line.spans.size() == 1 && !line.spans[0].text.empty();
    verdict += is_prose ? paragraph(line.spans[0].text, line.spans[0].tone, columns) : Lines{line};
  }
  lines.push_back(verdict.front());
  const Lines bottom = footer(state, frame, columns);
  const std::size_t free_rows = rows - std::min(rows, lines.size() + bottom.size());
  const std::size_t above_the_bottom = lines.size() + free_rows;
  lines += page_of({verdict.begin() + 1, verdict.end()}, state.page, free_rows);
  lines.resize(above_the_bottom);
  lines += bottom;
  lines.resize(rows);
  return lines;
}

Sentences changes_between(const Sentences& before, const Sentences& now) {
  Sentences news;
  for (std::size_t at = 0; at < now.size(); ++at) {
    if (now[at] != before.at(at) && !now[at].empty()) news.push_back(now[at]);
  }
  return news;
}

Sentences news_between(const WatchState& before, const WatchState& now) {
  const auto parts_of = [](const WatchState& state) -> Sentences {
    return {first_results_of(state), alert_of(state),
            notice_of(state),        words_in_watch_for(state.advice),
            step_of(state),          word_on_the_keyboard(state.drivers),
            offer_of(state),         state.is_time_to_swap() ? "Time to swap." : ""};
  };
  return changes_between(parts_of(before), parts_of(now));
}

bool has_news_of_a_round(const WatchState& before, const WatchState& now) {
  return now.round && (!before.round || before.round->round.id != now.round->round.id ||
                       before.is_in_a_round() != now.is_in_a_round());
}

std::string first_results_of(const WatchState& state) {
  return state.first_results ? summary_of(state.first_results->run) + ", confirming with a clean build…" : "";
}

}  // namespace kata
