#include "loop/verdict_view.hpp"

#include <fmt/core.h>

#include <array>

namespace kata {
namespace {

Lines first_lines_of(const std::string& text, std::size_t most, Tone tone) {
  Lines lines = indented(text, tone);
  if (lines.size() <= most) return lines;
  lines.resize(most);
  lines.back() = {"  …", Tone::faint};
  return lines;
}

Lines place_and_code_of(const Failure& failure, const Snapshot& code) {
  if (failure.file.empty()) return {};
  Lines lines = {Line(place_of(failure), Tone::strong).add(failure.test.empty() ? "" : "  " + failure.test)};
  if (code.contains(failure.file) && failure.line > 0) {
    lines.emplace_back("  | " + clipped(trimmed(line_at(code.at(failure.file).text, failure.line)), 200),
                       Tone::faint);
  }
  return lines;
}

}  // namespace

Line headline_of(const Run& run) {
  static const std::array<Span, 3> banners = {
      {{" GREEN ", Tone::on_green}, {" RED ", Tone::on_red}, {" AMBER ", Tone::on_amber}}};
  const Span& banner = banners.at(static_cast<int>(run.verdict()));
  return Line(banner.text, banner.tone)
      .add(" " + summary_of(run), Tone::strong)
      .add(fmt::format("  {} ms", run.took.count()), Tone::faint);
}

Lines details_of(const Run& run, const Snapshot& code) {
  Lines lines;
  if (run.cause == Cause::no_tests) lines.emplace_back("Write a TEST in tests/, or take DISABLED_ off one.");
  if (!run.failures.empty()) {
    const Failure& first = run.failures.front();
    lines = first.file.empty() && !first.test.empty() ? Lines{{first.test, Tone::strong}}
                                                      : place_and_code_of(first, code);
    lines += first_lines_of(first.message, 10, Tone::plain);
  }
  if (!run.printed.empty()) {
    lines.emplace_back("It printed:", Tone::faint);
    lines += first_lines_of(run.printed, 4, Tone::faint);
  }
  if (!run.warnings.empty()) {
    const Failure& warning = run.warnings.front();
    lines.emplace_back(fmt::format("warning: {}: {}", place_of(warning), warning.message), Tone::amber);
  }
  return lines;
}

}  // namespace kata
