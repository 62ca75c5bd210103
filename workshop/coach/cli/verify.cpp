#include "audit/verify.hpp"

#include "cli/output.hpp"
#include "cli/subcommands.hpp"
#include "system/cache.hpp"
#include "system/catalogue.hpp"
#include "system/terminal.hpp"

namespace kata {
namespace {

int run_verify(const Invocation& invocation) {
  const Catalogue catalogue;
  const auto [exercises, mistakes] =
      invocation.has("EXERCISE") ? Catalogue::Contents{{catalogue.exercise(invocation.text("EXERCISE"))}, {}}
                                 : catalogue.contents();
  bool all_is_well = mistakes.empty();
  for (const auto& exercise : exercises) {
    const Words problems = problems_of(exercise, {invocation.has("--strict"), invocation.has("--mutants")});
    all_is_well = all_is_well && problems.empty();
    Lines lines = {
        (problems.empty() ? Line("ok     ", Tone::green) : Line("FAILED ", Tone::red)).add(exercise.name)};
    for (const auto& problem : problems) lines += indented(problem);
    report(invocation, {{"name", exercise.name}, {"ok", problems.empty()}, {"problems", problems}}, lines);
  }
  for (const auto& mistake : mistakes) print_lines(stderr, {"kata: " + mistake});
  prune_cache();
  return all_is_well ? done : not_green;
}

}  // namespace

Subcommand verify_command() {
  return {"verify",
          "Prove that an exercise can be trusted",
          {{"EXERCISE", "Its name (default: every exercise)"},
           {"--strict", "Refuse compiler warnings too"},
           {"--mutants", "Require that the solution's tests catch its mutants"}},
          {"kata verify", "KATA_PATH=~/katas kata verify leap-years"},
          run_verify};
}

}  // namespace kata
