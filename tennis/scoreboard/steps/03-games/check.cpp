#include <gtest/gtest.h>

#include "court_examples.hpp"
#include "point_examples.hpp"

namespace court_examples {
namespace {

TEST(GamesCheck, CountsGamesForBothPlayers) {
  display_should_show(after({points(one, 4)}), "1-0 Love-all");
  display_should_show(after({points(one, 4), points(two, 9)}), "1-2 Love-Fifteen");
}

TEST(GamesCheck, CountsALongGameOnlyAtItsEnd) {
  display_should_show(after({points(one, 3), points(two, 4)}), "0-0 Advantage player 2");
  display_should_show(after({points(one, 3), points(two, 5)}), "0-1 Love-all");
}

TEST(GamesCheck, KnowsNoSets) { display_should_show(after({points(one, 40)}), "10-0 Love-all"); }

}  // namespace
}  // namespace court_examples
