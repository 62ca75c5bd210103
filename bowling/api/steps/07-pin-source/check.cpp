#include <gtest/gtest.h>

#include <vector>

#include "example.hpp"
#include "lane.hpp"
#include "pin_source.hpp"

namespace bowling::api::check {
namespace {

struct SevenThenTheRest : PinSource {
  int knock_down(int standing) override {
    offered.push_back(standing);
    return standing == 10 ? 7 : standing;
  }

  std::vector<int> offered;
};

int first_frame_after(int rolls, PinSource& source) {
  Lane lane(source);
  for (int ball = 0; ball < rolls; ++ball) lane.roll();
  return lane.game().score(1);
}

TEST(Check, LaneAsksItsSourceOnceARoll) {
  example::should_be("When the source knocks down 7, the lane's score", 7, [] {
    SevenThenTheRest source;
    return first_frame_after(1, source);
  });
  example::should_be("When the source knocks down 7, 3, 7, the list of pins offered to it",
                     std::vector{10, 3, 10}, [] {
                       SevenThenTheRest source;
                       first_frame_after(3, source);
                       return source.offered;
                     });
  example::should_be("When the source knocks down 7, 3, 7, the score of the first frame", 17, [] {
    SevenThenTheRest source;
    return first_frame_after(3, source);
  });
}

}  // namespace
}  // namespace bowling::api::check
