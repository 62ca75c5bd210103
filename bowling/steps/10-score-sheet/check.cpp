#include <gtest/gtest.h>

#include <string>

#include "said_aloud.hpp"

namespace said_aloud {
namespace {

void rolls_in_should_be(const Rolls& rolls, int frame, const Rolls& expected) {
  example::should_be(after(rolls) + " the list of rolls in frame " + std::to_string(frame), expected,
                     [&] { return played(rolls).rolls_in(frame); });
}

void ask_if_first_frame_is_scored(const Rolls& rolls, bool expected) {
  yes_or_no(after(rolls) + " the score of frame 1", "final", expected,
            [&] { return played(rolls).is_scored(1); });
}

TEST(Check, ListsTheRollsInAFrame) {
  rolls_in_should_be({10, 2, 8, 5}, 1, {10});
  rolls_in_should_be({10, 2, 8, 5}, 2, {2, 8});
  rolls_in_should_be({10, 2, 8, 5}, 3, {5});
  rolls_in_should_be({10, 2, 8, 5}, 4, {});
  rolls_in_should_be(from_frame(10, {2, 8, 5}), 10, {2, 8, 5});
  rolls_in_should_be(many(12, 10), 10, {10, 10, 10});
}

TEST(Check, KnowsWhenAFrameIsScored) {
  ask_if_first_frame_is_scored({}, false);
  ask_if_first_frame_is_scored({2}, false);
  ask_if_first_frame_is_scored({2, 7}, true);
  ask_if_first_frame_is_scored({2, 8}, false);
  ask_if_first_frame_is_scored({2, 8, 1}, true);
  ask_if_first_frame_is_scored({10, 1}, false);
  ask_if_first_frame_is_scored({10, 1, 1}, true);
}

}  // namespace
}  // namespace said_aloud
