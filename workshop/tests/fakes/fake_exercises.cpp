#include "fakes/fake_exercises.hpp"

#include "fakes/fake_runner.hpp"
#include "model/files/layout.hpp"

namespace kata {
namespace {

Step step_on(const std::string& name) {
  return {.name = name,
          .goal = "Score " + name + ".",
          .hints = {"A nudge.", "A sketch."},
          .declares = "bool " + name + ";",
          .check = {{"tests/check.cpp", {test_of(name)}}}};
}

}  // namespace

Snapshot game_with(bool spares, bool strikes, const std::string& tests) {
  return {{"src/game.cpp", {rule("gutter") + rule("spares", spares) + rule("strikes", strikes)}},
          {"tests/game_test.cpp", {tests}}};
}

FakeExercises::FakeExercises()
    : game{.name = "game", .format = 2, .steps = {step_on("spares"), step_on("strikes")}} {
  const std::string one = test_of("gutter");
  const std::string two = one + test_of("spares");
  const std::string three = two + test_of("strikes");
  game.starter = game_with(false, false, one);
  game.solution = game_with(true, true, three);
  game.bugs = {{1, "a spare without its bonus", within(game_with(false, true, ""), {"src/"})},
               {2, "a strike without its bonus", within(game_with(true, false, ""), {"src/"})}};
  moves = {{1, Move::Kind::red, "Ask for spares.", "spares", game_with(false, false, two)},
           {1, Move::Kind::green, "Score them.", "", game_with(true, false, two)},
           {2, Move::Kind::red, "Ask for strikes.", "strikes", game_with(true, false, three)},
           {2, Move::Kind::green, "Score them too.", "", game.solution}};
}

Snapshot FakeExercises::workspace_for(const Exercise& exercise) const {
  return overlaid(exercise.first_code(), {{Manifest::path, {Manifest{exercise.name}.text()}}});
}

Exercise as_refactoring(Exercise game) {
  game.is_refactoring = true;
  game.hidden_tests = {{"tests/hidden_test.cpp", {test_of("gutter")}}};
  return game;
}

}  // namespace kata
