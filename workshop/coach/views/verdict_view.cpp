#include "views/views.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <array>

#include "model/files/layout.hpp"

namespace kata {
namespace {

// The last line stays, since it is the explanation if there is one.
Lines first_lines_of(const std::string& text, std::size_t most, Tone tone) {
  Lines lines = indented(text, tone);
  if (lines.size() <= most) return lines;
  const Line last = lines.back();
  lines.resize(most - 2);
  return lines += Lines{{"  … (v or --verbose shows all)", Tone::faint}, last};
}

Lines place_and_code_of(const Failure& failure, const Snapshot& code) {
  if (failure.file.empty()) return failure.test.empty() ? Lines{} : Lines{{failure.test, Tone::strong}};
  Lines lines = {Line(place_of(failure), Tone::strong).add(failure.test.empty() ? "" : "  " + failure.test)};
  if (code.contains(failure.file) && failure.line > 0)
    lines.emplace_back("  | " + clipped(trimmed(line_at(code.at(failure.file).text, failure.line)), 200),
                       Tone::faint);
  return lines;
}

Lines lines_of_proposal(const Proposal& proposal, bool is_whole) {
  const std::size_t most = is_whole ? proposal.difference.size() : 20;
  Lines lines = {Line(proposal.approved_path, Tone::strong).add("  - approved  + received", Tone::faint)};
  for (const auto& line : proposal.difference) {
    if (lines.size() > most)
      return lines += Lines{{fmt::format("  … and {} more", proposal.difference.size() - most), Tone::faint}};
    const Tone of_a_change = line.starts_with('+') ? Tone::green : Tone::red;
    lines.emplace_back("  " + (is_whole ? line : clipped(line, 200)),
                       line.starts_with(' ') ? Tone::faint : of_a_change);
  }
  if (proposal.difference.empty()) lines.emplace_back("  They differ only in line ends.", Tone::faint);
  return lines;
}

Lines first_failure_of(const Run& run, const Snapshot& code) {
  if (run.failures.empty()) return {};
  const Failure& first = run.failures.front();
  Lines lines = place_and_code_of(first, code) +
                first_lines_of(first.message, run.proposals.empty() ? 11 : 3, Tone::plain);
  if (const std::string printed = run.printed_by(first.test); !trimmed(printed).empty()) {
    lines.emplace_back("It printed:", Tone::faint);
    lines += first_lines_of(printed, 4, Tone::faint);
  }
  return lines;
}

Line line_for_a_warning(const Failure& warning) {
  return {fmt::format("warning: {}: {}", place_of(warning), warning.message), Tone::amber};
}

Lines remarks_on(const Run& run) {
  Lines lines;
  if (run.cause == Cause::no_tests && run.failures.empty())
    lines.emplace_back(run.only.empty() ? "Write a test, or bring back one that is skipped or disabled."
                                        : "No test has that in its name. Letter case counts.");
  if (!run.kept_changing.empty())
    lines.emplace_back(fmt::format("Changed during every run, so the newest text is not tested: {}\nIf the "
                                   "tests write it, add it to .gitignore. If you saved it, test again.",
                                   clipped(joined(run.kept_changing, ", "), 200)),
                       Tone::amber);
  return lines;
}

Lines printouts_of(const Run& run) {
  Lines lines;
  for (const auto& [test, text, sources, has_failed] : run.printed) {
    const Span mark = symbol_of(includes(run.failing, test) ? Verdict::red : Verdict::green);
    const bool has_outcome = includes(run.tests, test) || includes(run.failing, test);
    if (!test.empty())
      lines.push_back((has_outcome ? Line(mark.text, mark.tone) : Line("-", Tone::faint)).add(" " + test));
    lines += indented(text, Tone::faint);
  }
  return lines;
}

std::string iso_time(Time time) {
  return fmt::format("{:%FT%TZ}",
                     fmt::gmtime(static_cast<std::time_t>(time.time_since_epoch().count() / 1000)));
}

Line line_for(const Entry& entry) {
  const std::string time = text_after(iso_time(entry.time), "T");
  if (!entry.is_numbered())
    return {fmt::format("      {}  {} by {}{}", time, name_of(entry.event), entry.driver,
                        entry.is_refused ? ", which reached nobody" : ""),
            Tone::faint};
  Line line(fmt::format("{:>4}  {}  ", entry.status.number, time));
  if (!entry.approved.empty())
    return line.add(fmt::format("kept   before {} approved {}", entry.driver, joined(entry.approved, ", ")));
  if (entry.event == Event::kept) return line.add("kept   files that were saved but not tested");
  return line.add(fmt::format("{:<7}", name_of(entry.run.verdict())), tone_of(entry.run.verdict()))
      .add(summary_of(entry.run))
      .add(entry.status.progress.preserved ? "" : ", behaviour changed", Tone::amber)
      .add("  " + joined(entry.run.failing, ", "), Tone::faint);
}

}  // namespace

Tone tone_of(Verdict verdict) {
  return std::array{Tone::green, Tone::red, Tone::amber}.at(static_cast<int>(verdict));
}

Span symbol_of(Verdict verdict) {
  return {std::array{"✓", "✗", "?"}.at(static_cast<int>(verdict)), tone_of(verdict)};
}

Line headline_of(const Run& run) {
  static const std::array<Span, 3> banners = {
      {{" GREEN ", Tone::on_green}, {" RED ", Tone::on_red}, {" AMBER ", Tone::on_amber}}};
  const bool passed_in_part = run.is_green() && !run.only.empty();
  const Span banner =
      passed_in_part ? Span{" PASSED ", Tone::strong} : banners.at(static_cast<int>(run.verdict()));
  return Line(banner.text, banner.tone)
      .add(" " + summary_of(run), Tone::strong)
      .add(run.only.empty() ? "" : ", of only those with '" + run.only + "'", Tone::amber)
      .add(fmt::format("  {} ms", run.took.count()), Tone::faint);
}

Lines details_of(const Run& run, const Snapshot& code) {
  Lines lines = first_failure_of(run, code);
  for (const Proposal& proposal : run.proposals) lines += lines_of_proposal(proposal, /*is_whole=*/false);
  lines += remarks_on(run);
  // Of the warnings on the code, the first is enough. Those on the set-up come before it.
  for (const Failure& warning : run.warnings) {
    lines.push_back(line_for_a_warning(warning));
    if (warning.file != Manifest::path) break;
  }
  return lines;
}

Lines all_details_of(const Run& run, const Snapshot& code) {
  Lines lines;
  for (const Failure& failure : run.failures) {
    lines += place_and_code_of(failure, code);
    if (!failure.in_full.starts_with(failure.message)) lines += indented(failure.message);
    lines += indented(failure.in_full);
    // A compiler's whole output has its later errors too.
    if (run.cause == Cause::compile_error && !failure.in_full.empty()) break;
  }
  for (const Proposal& proposal : run.proposals) lines += lines_of_proposal(proposal, /*is_whole=*/true);
  lines += remarks_on(run);
  for (const Failure& warning : run.warnings) lines.push_back(line_for_a_warning(warning));
  return lines + printouts_of(run);
}

std::string words_for(TestRunner::Caveat caveat, const Spelling& kata) {
  switch (caveat) {
    case TestRunner::Caveat::checks_cannot_run:
      return "The memory checks cannot run here, so a green proves less: see " + kata("doctor");
    case TestRunner::Caveat::checks_are_off:
      return "kata.toml turns the memory checks off, so a green proves less.";
    case TestRunner::Caveat::only_an_exit_code:
      return "Only the exit code and the output are known. For every test and place, name a JUnit XML report "
             "in kata.toml.";
    case TestRunner::Caveat::none:
      break;
  }
  return "";
}

Reply reply_for(const Attempt& attempt, bool is_verbose) {
  const Run& run = attempt.run;
  Reply reply{json_of(run),
              Lines{headline_of(run)} + (is_verbose ? all_details_of : details_of)(run, attempt.inputs)};
  if (!is_verbose) return reply;
  for (std::size_t at = 0; at < run.failures.size(); ++at) {
    if (!run.failures[at].in_full.empty()) reply.json["failures"][at]["in_full"] = run.failures[at].in_full;
  }
  reply.json["printed"] = Json::array();
  for (const auto& [test, text, sources, has_failed] : run.printed)
    reply.json["printed"].push_back({{"test", test}, {"text", text}});
  return reply;
}

Reply reply_for(const Entry& entry) {
  Json json = {{"run", entry.status.number},
               {"time", iso_time(entry.time)},
               {"event", name_of(entry.event)},
               {"driver", entry.driver}};
  json.update(json_of(entry.run));
  json["tests"] = entry.run.tests;
  json["step"] = entry.status.progress.is_known() ? json_of(entry.status.progress) : Json();
  json["commit"] = entry.commit;
  if (!entry.approved.empty()) json["approved"] = entry.approved;
  return {json, {line_for(entry)}};
}

Reply reply_for(const Entry& entry, const Snapshot& files, const std::string& diff) {
  Reply reply = reply_for(entry);
  reply.json["diff"] = diff;
  reply.lines += details_of(entry.run, files);
  for (const auto& line : lines_of(diff)) {
    const Tone of_a_change = line.starts_with('+') ? Tone::green : Tone::red;
    reply.lines.emplace_back(line,
                             line.starts_with('+') || line.starts_with('-') ? of_a_change : Tone::plain);
  }
  return reply;
}

}  // namespace kata
