#include <gtest/gtest.h>

#include "court_examples.hpp"
#include "point_examples.hpp"

namespace court_examples {
namespace {

TEST(PointsCheck, ShowsEachCall) {
  display_should_show(after({points(one, 1)}), "0-0 Fifteen-Love");
  display_should_show(after({points(one, 1), points(two, 2)}), "0-0 Fifteen-Thirty");
}

TEST(PointsCheck, ShowsDeuceAndAdvantage) {
  display_should_show(after({points(two, 3), points(one, 3)}), "0-0 Deuce");
  display_should_show(after({points(two, 3), points(one, 3), points(two, 1)}), "0-0 Advantage player 2");
}

}  // namespace
}  // namespace court_examples
