#include "views/views.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace kata {
namespace {

Lines steps_so_far(const Exercise& exercise, const Assessment& assessment, const Spelling& kata) {
  const Progress& progress = assessment.progress;
  Lines lines;
  if (exercise.is_refactoring)
    lines.push_back(
        progress.preserved
            ? Line("Behaviour is preserved, as far as " + counted(assessment.tests_of_behaviour, "test") +
                       " can tell. The starter passes the same.",
                   Tone::green)
            : Line("Behaviour has changed: " + kata("undo") + ", and take a smaller step.", Tone::red));
  for (int number = 1; number <= progress.done; ++number)
    lines.push_back(
        Line("done ", Tone::green).add(fmt::format("{:>2}. {}", number, exercise.step(number).goal)));
  if (progress.is_finished()) return lines += Lines{{summary_of(progress), Tone::strong}};
  if (!progress.preserved) return lines;
  return lines += Lines{Line("next ", Tone::amber)
                            .add(fmt::format("{:>2}. {}", progress.done + 1, progress.next), Tone::strong)};
}

// The lines that declare what the compiler's errors quote, or else all of them.
std::string those_named_in(const std::vector<Failure>& errors, const std::string& declarations) {
  Strings lines = lines_of(declarations);
  std::erase_if(lines, [&](const std::string& line) {
    const std::string head = trimmed(text_before(line, "("));
    const std::string name = head.substr(head.find_last_of(" :*&") + 1);
    return !contains(line, "(") || std::ranges::none_of(errors, [&](const Failure& error) {
      return contains_any(first_line(error.message), {"named '" + name + "'", "identifier '" + name + "'",
                                                      "::" + name + "(", "call to '" + name + "'"});
    });
  });
  return lines.empty() ? declarations : joined(lines, "\n");
}

void add_what_is_lacking(const Assessment& assessment, const Exercise& exercise, Reply& reply) {
  const Progress& progress = assessment.progress;
  if (assessment.obstacle.cause == Cause::compile_error) {
    const std::string needed =
        those_named_in(assessment.obstacle.failures, exercise.declarations_lacking_at(progress));
    if (!needed.empty()) reply.json["needs"] = needed;
    reply.lines += needed.empty() ? indented(account_of(assessment.obstacle))
                                  : Lines{"The checks need these declarations:"} + indented(needed);
  } else if (const std::string because = assessment.because(); !because.empty()) {
    reply.json["because"] = because;
    reply.lines += indented(because);
  }
}

// `does` says how to give a command: by typing it, or by its key.
std::string advice_in_words(const Advice& advice,
                            const std::function<std::string(const std::string&)>& does) {
  switch (advice.kind) {
    case Advice::Kind::long_red:
      return fmt::format("Red for {} min. Is there a smaller step?", advice.count) +
             (advice.can_go_back_to_green ? " To go back to green, " + does("undo") + "." : "") +
             (advice.has_hints ? " For a hint, " + does("hint") + "." : "");
    case Advice::Kind::several_failing_tests:
      return fmt::format("{} new tests fail at once. One at a time keeps each step small.", advice.count);
    case Advice::Kind::never_seen_failing:
      return advice.test + " was never seen failing. Break the code for a moment to see that it can.";
    case Advice::Kind::no_tidying:
      return fmt::format("{} greens in a row with no tidying. Is there anything to refactor?", advice.count);
    case Advice::Kind::step_not_done:
      return "Your new test passes, and this step is not done yet. To see why, " + does("step") + ".";
    case Advice::Kind::none:
      break;
  }
  return "";
}

}  // namespace

std::string summary_of(const Progress& progress) {
  if (!progress.is_known()) return "";
  if (!progress.preserved) return "Behaviour has changed: undo, and take a smaller step.";
  if (progress.is_finished()) return "Every step is done. Next, judge your tests with kata mutate.";
  return fmt::format("Step {} of {}: {}", progress.done + 1, progress.of, progress.next);
}

std::string words_for(const Advice& advice, const Spelling& kata) {
  return advice_in_words(advice, [&](const std::string& command) { return "run " + kata(command); });
}

std::string words_in_watch_for(const Advice& advice) {
  return advice_in_words(advice, [](const std::string& command) { return "press " + command.substr(0, 1); });
}

std::string why_the_step_is_not_done(const Assessment& assessment, const Exercise& exercise) {
  if (!assessment.progress.is_known()) return "The steps are checked once your code compiles.";
  if (assessment.progress.is_finished()) return summary_of(assessment.progress);
  Reply reply{Json::object(), {"The step is not done:"}};
  add_what_is_lacking(assessment, exercise, reply);
  return plain_text_of(reply.lines);
}

std::string words_for(const Hint& hint, const Spelling& kata) {
  if (hint.number == 0)
    return "Every step is done, so there is no hint. To judge your tests, try " + kata("mutate");
  const std::string way_out =
      hint.number == hint.of && hint.can_catch_up ? "\nStill stuck? " + kata("catch-up") : "";
  return fmt::format("Hint {} of {}:\n{}{}", hint.number, hint.of, hint.text, way_out);
}

Reply reply_for(const Assessment& assessment, const Exercise& exercise, const std::vector<int>& untested,
                const Spelling& kata) {
  const Progress& progress = assessment.progress;
  Reply reply{json_of(progress), steps_so_far(exercise, assessment, kata)};
  add_what_is_lacking(assessment, exercise, reply);
  reply.json["untested"] = untested;
  if (!untested.empty()) {
    reply.lines.emplace_back(
        fmt::format("No test of yours was seen to catch a bug of {} {}: see {}",
                    untested.size() == 1 ? "step" : "steps", fmt::join(untested, ", "), kata("bugs")),
        Tone::faint);
  }
  if (!progress.is_finished())
    reply.lines.emplace_back(
        fmt::format("{} of {} done. For a nudge: {}", progress.done, progress.of, kata("hint")), Tone::faint);
  return reply;
}

Reply reply_for(const CaughtUp& caught_up, const Exercise& exercise, const Spelling& kata) {
  const int step = caught_up.step;
  return {{{"step", step}, {"of", exercise.step_count()}, {"kept", caught_up.kept}},
          {step == 0 ? "You are back at the starter."
                     : fmt::format("You are at the end of step {}: {}", step, exercise.step(step).goal),
           fmt::format("Your own work is committed. To get it back: {} {}{}", kata("undo"), caught_up.kept,
                       word_on_late_saves(caught_up.replaced))}};
}

}  // namespace kata
