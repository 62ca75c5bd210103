#include <gtest/gtest.h>

#include <vector>

#include "lane.hpp"
#include "pin_source.hpp"

namespace bowling::api {
namespace {

struct SevenThenTheRest : PinSource {
  int knock_down(int standing) override {
    offered.push_back(standing);
    return standing == 10 ? 7 : standing;
  }

  std::vector<int> offered;
};

TEST(Check, LaneAsksItsSourceOnceARoll) {
  SevenThenTheRest source;
  Lane lane(source);
  for (int ball = 0; ball < 3; ++ball) lane.roll();
  EXPECT_EQ(source.offered, (std::vector{10, 3, 10}));
  EXPECT_EQ(lane.game().score(1), 17);
}

}  // namespace
}  // namespace bowling::api
