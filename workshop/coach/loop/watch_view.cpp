#include "loop/watch_view.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kata {
namespace {

Lines paragraph(const std::string& text, Tone tone, std::size_t columns) {
  Lines lines;
  for (const auto& line : lines_of(text)) {
    for (const auto& part : wrapped(printable(line), columns)) lines.emplace_back(part, tone);
  }
  return lines;
}

std::string turn_of(const WatchView& view) {
  if (!view.time_left) return "";
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(*view.time_left).count();
  return view.is_time_to_swap() ? "Time to swap: press p"
                                : fmt::format("{}:{:02} left", seconds / 60, seconds % 60);
}

Line title_bar(const WatchView& view, std::size_t columns) {
  const std::string turn = turn_of(view);
  const std::size_t room = columns - std::min(columns - 2, width_of(turn));
  const std::string title = clipped(view.title, room - 1);
  return Line(title + std::string(room - width_of(title), ' '), Tone::faint)
      .add(turn, view.is_time_to_swap() ? Tone::amber : Tone::faint);
}

Lines footer(const WatchView& view, std::size_t columns) {
  Lines lines = paragraph(view.alert, Tone::amber, columns);
  lines += paragraph(view.notice, Tone::plain, columns);
  if (view.notice.empty()) lines += paragraph(view.advice, Tone::faint, columns);
  lines += paragraph(view.step, Tone::strong, columns);
  Line strip("runs ", Tone::faint);
  for (const auto& mark : view.recent) strip.spans.push_back(symbol_of(mark.verdict));
  lines.push_back(strip);
  lines.emplace_back("h hint · p pass · t take · u undo · r run again · q quit", Tone::faint);
  return lines;
}

}  // namespace

Lines lay_out(const WatchView& view, std::size_t columns, std::size_t rows) {
  Lines lines = {title_bar(view, columns), "", view.headline, ""};
  for (const auto& line : view.details) {
    lines +=
        line.spans.size() == 1 ? paragraph(line.spans[0].text, line.spans[0].tone, columns) : Lines{line};
  }
  const Lines bottom = footer(view, columns);
  const std::size_t always_shown = 3;
  lines.resize(std::max(always_shown, rows - std::min(rows, bottom.size())));
  lines += bottom;
  lines.resize(rows);
  return lines;
}

}  // namespace kata
