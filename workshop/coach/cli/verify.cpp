#include "audit/verify.hpp"
#include "adapters/exercises/catalogue.hpp"
#include "adapters/recipe/native_reader.hpp"
#include "adapters/tools/cache.hpp"
#include "cli/commands.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

struct VerifyRequest {
  std::string exercise;
  VerifyOptions options;
};

Sentences problems_in(const Catalogue& catalogue, const Exercise& exercise, VerifyOptions options) {
  Moves moves;
  try {
    moves = catalogue.moves_of(exercise);
  } catch (const Error& mistake) {
    return {mistake.what()};
  }
  const NativeRunner runner(exercise.packages, warn);
  return problems_of(exercise, moves, options, {runner, NativeReader(runner)});
}

Exit run_verify(const VerifyRequest& request, const Output& output) {
  const Catalogue catalogue;
  const auto [exercises, mistakes] = catalogue.chosen(request.exercise);
  bool all_is_well = mistakes.empty();
  for (const auto& exercise : exercises) {
    const Sentences problems = problems_in(catalogue, exercise, request.options);
    all_is_well = all_is_well && problems.empty();
    Lines lines = {
        (problems.empty() ? Line("ok     ", Tone::green) : Line("FAILED ", Tone::red)).add(exercise.name)};
    for (const auto& problem : problems) lines += indented(problem);
    output.report({{{"name", exercise.name}, {"ok", problems.empty()}, {"problems", problems}}, lines});
  }
  for (const auto& mistake : mistakes) warn("kata: " + mistake);
  prune_cache();
  return done_if(all_is_well);
}

}  // namespace

void declare_verify(Commands& commands) {
  auto [parser, request] = commands.add({"verify",
                                         "Prove that an exercise can be trusted",
                                         {"kata verify", "KATA_PATH=~/katas kata verify leap-years"}},
                                        run_verify);
  parser.add_option("EXERCISE", request.exercise, "Its name (default: every exercise)");
  parser.add_flag("--strict", request.options.is_strict,
                  "Refuse compiler warnings, and moves that are not one small step");
  parser.add_flag("--mutants", request.options.tries_mutants,
                  "Require that the solution's tests catch its mutants");
}

}  // namespace kata
