#include "views/views.hpp"

#include <fmt/format.h>

namespace kata {
namespace {

void add_tally(std::size_t caught, const std::string& tried, const std::string& why_unmeasured,
               Reply& reply) {
  if (!why_unmeasured.empty()) reply.json["note"] = "nothing measured: " + why_unmeasured;
  reply.lines.emplace_back(why_unmeasured.empty() ? fmt::format("Your tests caught {} of {}.", caught, tried)
                                                  : "Nothing measured: " + why_unmeasured,
                           Tone::strong);
}

std::string why_unmeasured(const BugReport& bugs, const Spelling& kata) {
  switch (bugs.result) {
    case BugReport::Result::exercise_has_none:
      return "this exercise has no planted bugs; try " + kata("mutate");
    case BugReport::Result::none_so_far:
      return "no bug belongs to the steps done so far; do the next, or add --all";
    case BugReport::Result::no_test_fits:
      return "none of your tests runs and passes on the reference solution; test through the README's "
             "declarations";
    case BugReport::Result::measured:
      break;
  }
  return "";
}

void add_bugs(const std::vector<Bug>& bugs, const std::string& field, const std::string& opening, Tone tone,
              Reply& reply) {
  reply.json[field] = Json::array();
  for (const Bug& bug : bugs) {
    const std::string sentence = opening + bug.says + ".";
    reply.json[field].push_back({{"says", sentence}, {"step", bug.step}});
    reply.lines.emplace_back(sentence, tone);
  }
}

void add_mutants(const std::vector<Mutant>& mutants, const std::string& field, Reply& reply) {
  Json& list = reply.json[field] = Json::array();
  std::string last_heading;
  for (const Mutant& mutant : mutants) {
    list.push_back({{"says", fmt::format("`{}` became `{}`", mutant.was, mutant.now)},
                    {"file", mutant.file},
                    {"line", mutant.line},
                    {"was", mutant.was},
                    {"now", mutant.now}});
    if (!mutant.reason.empty()) list.back()["reason"] = mutant.reason;
    if (mutant.never_runs) list.back()["never_run"] = true;
    if (mutant.never_runs) continue;
    const std::string heading = trimmed(mutant.file + "  " + mutant.function);
    if (std::exchange(last_heading, heading + mutant.reason) != heading + mutant.reason)
      reply.lines.push_back(Line(heading, Tone::strong)
                                .add(mutant.reason.empty() ? "  no test notices these changes"
                                                           : "  no test could notice: " + mutant.reason));
    reply.lines += Lines{{fmt::format("{:>5} - {}", mutant.line, mutant.was), Tone::red},
                         {"      + " + mutant.now, Tone::green}};
  }
}

Lines lines_on_code_that_never_runs(const std::vector<Mutant>& missed) {
  std::map<std::string, int> counts;
  for (const Mutant& mutant : missed) {
    if (mutant.never_runs) ++counts[trimmed(mutant.file + "  " + mutant.function)];
  }
  Lines lines;
  for (const auto& [place, count] : counts)
    lines.push_back(
        Line(place, Tone::strong).add("  " + counted(count, "mutant") + " in lines that no test runs"));
  return lines;
}

Json json_of_lines(const std::vector<Failure>& lines) {
  Json list = Json::array();
  for (const auto& line : lines)
    list.push_back({{"file", line.file}, {"line", line.line}, {"text", line.message}});
  return list;
}

Json json_of_function(const std::optional<Function>& function) {
  if (!function) return {};
  return {{"line", function->line},
          {"lines", function->lines},
          {"nesting", function->nesting},
          {"complexity", function->complexity}};
}

}  // namespace

Reply reply_for(const BugReport& bugs, const Spelling& kata) {
  Reply reply{{{"caught", bugs.caught.size()},
               {"of", bugs.tried()},
               {"left_out", bugs.left_out},
               {"wrong", Json::array()}}};
  if (bugs.result == BugReport::Result::measured)
    reply.lines.emplace_back(
        "These bugs are not in your code. They are planted in a copy of the reference solution.",
        Tone::faint);
  for (const auto& failure : bugs.wrong) {
    reply.json["wrong"].push_back({{"test", failure.test}, {"message", failure.message}});
    reply.lines.emplace_back(
        fmt::format("{} fails on the correct solution, so this test expects something wrong ({}):",
                    failure.test, place_of(failure)),
        Tone::red);
    reply.lines += indented(failure.message);
  }
  if (!bugs.left_out.empty()) {
    reply.json["left_out_because"] = bugs.left_out_because;
    reply.lines.emplace_back(
        "Left out, as they do not compile against the reference solution: " + joined(bugs.left_out, ", "),
        Tone::faint);
    reply.lines += indented(bugs.left_out_because, Tone::faint);
  }
  add_bugs(bugs.undecided, "undecided", "No test that could be tried catches this bug: ", Tone::amber, reply);
  add_bugs(bugs.missed, "missed", "Missed bug: ", Tone::amber, reply);
  add_tally(bugs.caught.size(), counted(bugs.tried(), "planted bug"), why_unmeasured(bugs, kata), reply);
  return reply;
}

Reply reply_for(const MutantReport& mutants) {
  Reply reply{{{"caught", mutants.caught}, {"of", mutants.tried()}}};
  add_mutants(mutants.equivalent, "equivalent", reply);
  add_mutants(mutants.missed, "missed", reply);
  reply.lines += lines_on_code_that_never_runs(mutants.missed);
  if (!mutants.places_with_macros.empty()) {
    const std::string note = "Not measured: the code in the arguments of macros, at " +
                             clipped(joined(mutants.places_with_macros, ", "), 200);
    reply.json["note"] = note;
    reply.lines.emplace_back(note, Tone::amber);
  }
  add_tally(mutants.caught, counted(mutants.tried(), "mutant"),
            mutants.tried() == 0 ? "the code has nothing to mutate yet; write the next step first" : "",
            reply);
  return reply;
}

Reply reply_for(const Coverage& coverage) {
  Reply reply{{{"lines", {{"hit", coverage.hit}, {"of", coverage.of}}},
               {"html", coverage.html},
               {"lcov", coverage.lcov},
               {"uncovered", json_of_lines(coverage.uncovered)}},
              {coverage.printed}};
  if (!coverage.branches) return reply;
  reply.json["branches"] = {{"hit", coverage.branches->hit}, {"of", coverage.branches->of}};
  reply.json["partly_covered"] = json_of_lines(coverage.partly_covered);
  return reply;
}

Line heading_of_comparisons() {
  return {fmt::format("{:<38}{:^13}{:^13}{:^13}", "starter → today", "lines", "nesting", "complexity"),
          Tone::faint};
}

Reply reply_for(const Comparison& row) {
  Line line(fmt::format("{:<38}", clipped(row.name, 37)), row.today ? Tone::plain : Tone::faint);
  for (const auto measure : {&Function::lines, &Function::nesting, &Function::complexity}) {
    const auto figure = [&](const std::optional<Function>& function) {
      return function ? std::to_string(*function.*measure) : "-";
    };
    line.add(fmt::format("{:>5} → ", figure(row.starter)), Tone::faint)
        .add(fmt::format("{:<5}", figure(row.today)));
  }
  return {{{"function", row.name},
           {"file", row.file},
           {"starter", json_of_function(row.starter)},
           {"today", json_of_function(row.today)}},
          {line}};
}

}  // namespace kata
