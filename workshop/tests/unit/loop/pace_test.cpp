#include "loop/watch.hpp"

#include <gmock/gmock.h>

namespace kata {
namespace {

Duration pause_after_looks_of(std::initializer_list<int> milliseconds) {
  Pace pace;
  for (const int time : milliseconds) pace.note_a_look_that_took(Duration(time));
  return pace.pause();
}

TEST(ThePace, IsQuickInASmallFolder) { EXPECT_EQ(pause_after_looks_of({0, 0, 0}), Pace::shortest_pause); }

TEST(ThePace, HardlyChangesForOneSlowLook) { EXPECT_EQ(pause_after_looks_of({0, 0, 900}), Duration(200)); }

TEST(ThePace, IsSlowestAfterFiveLooksAtALargeFolder) {
  EXPECT_EQ(pause_after_looks_of({90, 90, 90, 90, 90}), Pace::longest_pause);
}

TEST(ThePace, IsQuickAgainAsSoonAsALookIs) {
  EXPECT_EQ(pause_after_looks_of({90, 90, 90, 90, 90, 0}), Pace::shortest_pause);
}

}  // namespace
}  // namespace kata
