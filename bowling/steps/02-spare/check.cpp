#include <gtest/gtest.h>

#include "said_aloud.hpp"

namespace said_aloud {
namespace {

TEST(Check, GivesASpareTheNextRoll) {
  score_should_be({7, 3, 4, 2}, 20);
  score_should_be({9, 1, 0, 5}, 15);
  score_should_be({1, 2, 5, 5, 8, 2, 1}, 33);
}

TEST(Check, ScoresASpareThatAwaitsItsBonus) { score_should_be({2, 8}, 10); }

TEST(Check, SeesNoSpareAcrossTwoFrames) { score_should_be({2, 7, 3, 4}, 16); }

}  // namespace
}  // namespace said_aloud
