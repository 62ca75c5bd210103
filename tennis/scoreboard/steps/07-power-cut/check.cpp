#include <gtest/gtest.h>

#include "correction_examples.hpp"
#include "court_examples.hpp"
#include "point_examples.hpp"

namespace court_examples {
namespace {

constexpr const char* warning = "Please ignore the scoreboard";

Event a_power_cut() {
  return {"a power cut",
          [](Court& court) { court.crowd.display_fault = [] { throw tennis::DisplayError(); }; }};
}

Event a_repair() {
  return {"a repair", [](Court& court) { court.crowd.display_fault = nullptr; }};
}

TEST(PowerCutCheck, TellsTheCrowdOnceForEachOutage) {
  crowd_should_hear(after({a_power_cut(), points(one, 2)}), {warning});
  crowd_should_hear(after({a_power_cut(), points(one, 2), a_repair(), points(two, 1)}), {warning});
  crowd_should_hear(
      after({a_power_cut(), points(one, 2), a_repair(), points(two, 1), a_power_cut(), points(two, 2)}),
      {warning, warning});
}

TEST(PowerCutCheck, PlayGoesOn) {
  crowd_should_hear(after({a_power_cut(), points(two, 4)}), {warning, "Game, player 2"});
  display_should_show(after({a_power_cut(), points(two, 4), a_repair(), points(one, 1)}), "0-1 Fifteen-Love");
}

TEST(PowerCutCheck, CorrectionsGoOn) {
  crowd_should_hear(after({points(one, 2), a_power_cut(), a_point_taken_back()}), {warning});
  display_should_show(
      after({points(one, 2), a_power_cut(), a_point_taken_back(), a_repair(), points(two, 1)}),
      "0-0 Fifteen-all");
}

TEST(PowerCutCheck, FailsFromTheStart) {
  crowd_should_hear(starting_with(a_power_cut(), {the_start()}), {warning});
}

}  // namespace
}  // namespace court_examples
