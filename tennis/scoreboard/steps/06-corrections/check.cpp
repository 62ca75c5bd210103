#include <gtest/gtest.h>

#include <stdexcept>

#include "correction_examples.hpp"
#include "court_examples.hpp"
#include "example.hpp"
#include "point_examples.hpp"

namespace court_examples {
namespace {

bool refuses_a_correction(Court& court) {
  try {
    court.umpire.take_back_point();
    return false;
  } catch (const std::logic_error&) {
    return true;
  }
}

Event a_refused_correction() { return {"a refused correction", refuses_a_correction}; }

void correction_should_be_refused(const Event& story) {
  example::should(story.words + "taking back a point should be refused with std::logic_error", [&] {
    Court court;
    story.happen(court);
    return refuses_a_correction(court);
  });
}

TEST(CorrectionsCheck, TakesBackPointsLastFirst) {
  const Event back = a_point_taken_back();
  display_should_show(after({points(one, 1), points(two, 2), back}), "0-0 Fifteen-all");
  display_should_show(after({points(one, 1), points(two, 2), back, back}), "0-0 Fifteen-Love");
  display_should_show(after({points(one, 1), points(two, 2), back, back, points(one, 1)}), "0-0 Thirty-Love");
}

TEST(CorrectionsCheck, TakesBackAGameSilently) {
  const Event reopened = after({points(two, 8), a_point_taken_back()});
  display_should_show(reopened, "0-1 Love-Forty");
  crowd_should_hear(reopened, {"Game, player 2", "Game, player 2"});
}

TEST(CorrectionsCheck, RefusesWhenNoPointIsLeft) {
  correction_should_be_refused(starting_with(the_start(), {}));
  correction_should_be_refused(after({points(one, 1), a_point_taken_back()}));
  display_should_show(
      after({a_refused_correction(), points(one, 1), a_point_taken_back(), a_refused_correction()}),
      "0-0 Love-all");
}

}  // namespace
}  // namespace court_examples
