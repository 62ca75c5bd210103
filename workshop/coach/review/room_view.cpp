#include "review/room_view.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kata {
namespace {

constexpr std::size_t marks_in_a_row = 10;
constexpr std::size_t usual_columns = 80;

Json seconds_of(std::optional<std::chrono::milliseconds> duration) {
  return duration ? Json(duration->count() / 1000) : Json();
}

std::string cell(const std::string& text, std::size_t width) {
  const std::string shown = clipped(replaced(printable(text), "\n", " "), width);
  return shown + std::string(width + 1 - width_of(shown), ' ');
}

std::string step_of(const Row& row) {
  return row.progress.is_known() ? fmt::format("{}/{}", row.progress.done, row.progress.of) : "-";
}

Lines lines_of_row(const Row& row, std::size_t pair_width, std::size_t exercise_width) {
  Line line(cell(row.pair, pair_width), Tone::strong);
  line.add(cell(row.exercise_name, exercise_width) + cell(step_of(row), 5));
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
  std::size_t width = width_of(row.note());
  for (const auto& span : line.spans) width += width_of(span.text);
  if (width > usual_columns && !row.note().empty()) return {line, {"  " + row.note(), Tone::amber}};
  return {line.add(row.note(), Tone::amber)};
}

}  // namespace

Json json_of(const Row& row) {
  Words recent;
  for (const auto& mark : row.recent) recent.push_back(name_of(mark.verdict));
  return {{"pair", row.pair},
          {"exercise", row.exercise_name},
          {"verdict", recent.empty() ? Json() : Json(recent.back())},
          {"runs", row.runs},
          {"step", row.progress.is_known() ? json_of(row.progress) : Json()},
          {"recent", recent},
          {"red_seconds", seconds_of(row.red_for)},
          {"silent_seconds", seconds_of(row.silent_for)},
          {"stuck", row.looks_stuck()},
          {"stale", row.is_stale()},
          {"note", row.note()}};
}

Lines table_of(const RoomView& view) {
  Lines lines;
  if (!view.trouble.empty()) lines.emplace_back(view.trouble, Tone::amber);
  if (view.rows.empty())
    return lines += Lines{
               "No pair has been heard from yet. They join with: kata start EXERCISE --pair ab-cd --remote "
               "URL"};
  std::size_t pair_width = 4;
  std::size_t exercise_width = 8;
  for (const auto& row : view.rows) {
    pair_width = std::clamp<std::size_t>(width_of(row.pair), pair_width, 24);
    exercise_width = std::clamp<std::size_t>(width_of(row.exercise_name), exercise_width, 36);
  }
  lines.emplace_back(cell("pair", pair_width) + cell("exercise", exercise_width) + cell("steps", 5) +
                         cell("verdict", 12) + cell("recent", marks_in_a_row) + "heard",
                     Tone::faint);
  for (const auto& row : view.rows) lines += lines_of_row(row, pair_width, exercise_width);
  return lines;
}

}  // namespace kata
