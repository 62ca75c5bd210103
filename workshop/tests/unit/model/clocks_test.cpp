#include "model/journal/journal.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

const Time noon(hours(12));

TEST(Clocks, ThatDifferByTheDelayOfAPushAreBelieved) {
  EXPECT_EQ(offset_shown_by({noon - seconds(40)}, noon), Duration(0));
}

TEST(Clocks, ThatAreFarBehindAreMovedForward) {
  EXPECT_EQ(offset_shown_by({noon - hours(1)}, noon), hours(1));
}

}  // namespace
}  // namespace kata
