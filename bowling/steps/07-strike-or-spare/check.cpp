#include <gtest/gtest.h>

#include <functional>
#include <stdexcept>
#include <string>

#include "said_aloud.hpp"

namespace said_aloud {
namespace {

void ask_if_strike(const Rolls& rolls, int frame, bool expected) {
  yes_or_no(after(rolls) + " frame " + std::to_string(frame), "a strike", expected,
            [&] { return played(rolls).is_strike(frame); });
}

void ask_if_spare(const Rolls& rolls, int frame, bool expected) {
  yes_or_no(after(rolls) + " frame " + std::to_string(frame), "a spare", expected,
            [&] { return played(rolls).is_spare(frame); });
}

void should_find_no_frame(const std::string& call, const std::function<void()>& ask) {
  should_throw<std::out_of_range>("Frames are numbered from 1 to 10, so " + call, "std::out_of_range", ask);
}

TEST(Check, KnowsAStrike) {
  ask_if_strike({10, 2, 3, 10}, 3, true);
  ask_if_strike({0, 10}, 1, false);
  ask_if_strike({10}, 2, false);
  ask_if_strike(from_frame(10, {10, 2, 8}), 10, true);
}

TEST(Check, KnowsASpare) {
  ask_if_spare({10, 2, 8}, 2, true);
  ask_if_spare({0, 10}, 1, true);
  ask_if_spare({4, 5}, 1, false);
  ask_if_spare({4}, 1, false);
  ask_if_spare({10, 0}, 1, false);
}

TEST(Check, RefusesFramesThatDoNotExist) {
  should_find_no_frame("is_strike(0)", [] { played({}).is_strike(0); });
  should_find_no_frame("is_strike(11)", [] { played({}).is_strike(11); });
  should_find_no_frame("is_spare(0)", [] { played({}).is_spare(0); });
  should_find_no_frame("is_spare(11)", [] { played({}).is_spare(11); });
  should_find_no_frame("score(11)", [] { played({}).score(11); });
}

}  // namespace
}  // namespace said_aloud
