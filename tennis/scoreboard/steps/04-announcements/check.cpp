#include <gtest/gtest.h>

#include "court_examples.hpp"
#include "point_examples.hpp"

namespace court_examples {
namespace {

TEST(AnnouncementsCheck, AnnouncesEachGameOnce) {
  crowd_should_hear(after({points(two, 4)}), {"Game, player 2"});
  crowd_should_hear(after({points(two, 4), points(one, 9)}),
                    {"Game, player 2", "Game, player 1", "Game, player 1"});
}

TEST(AnnouncementsCheck, IsSilentDuringAGame) {
  crowd_should_hear(after({points(one, 3), points(two, 4)}), {});
}

}  // namespace
}  // namespace court_examples
