#include <gtest/gtest.h>

#include "court_examples.hpp"
#include "point_examples.hpp"

namespace court_examples {
namespace {

TEST(OrderCheck, TheDisplayIsAheadOfTheAnnouncement) {
  crowd_should_have(after({points(one, 4)}), "what the display showed during the announcement",
                    &Crowd::saw_meanwhile, {{"1-0 Love-all"}});
}

TEST(OrderCheck, TheDisplayIsAheadOfEachAnnouncement) {
  crowd_should_have(after({points(one, 4), points(two, 8)}),
                    "what the display showed during the announcements", &Crowd::saw_meanwhile,
                    {{"1-0 Love-all", "1-1 Love-all", "1-2 Love-all"}});
}

}  // namespace
}  // namespace court_examples
