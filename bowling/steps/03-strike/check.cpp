#include <gtest/gtest.h>

#include "said_aloud.hpp"

namespace said_aloud {
namespace {

TEST(Check, GivesAStrikeTheNextTwoRolls) {
  score_should_be({10, 2, 5, 1, 1}, 26);
  score_should_be({10, 0, 5, 1, 1}, 22);
  score_should_be({10, 10, 10, 3, 1}, 71);
}

TEST(Check, MixesStrikesAndSpares) {
  score_should_be({0, 10, 2, 5}, 19);
  score_should_be({10, 7, 3, 10, 1, 2}, 56);
}

TEST(Check, ScoresAStrikeThatAwaitsItsBonus) {
  score_should_be({10}, 10);
  score_should_be({10, 4}, 18);
  score_should_be({10, 10}, 30);
}

}  // namespace
}  // namespace said_aloud
