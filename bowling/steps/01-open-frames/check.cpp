#include <gtest/gtest.h>

#include "said_aloud.hpp"

namespace said_aloud {
namespace {

// A scorer that always walks ten frames reads rolls that nobody has bowled, and should be told which rule it
// lacks.
void unfinished_score_should_be(const Rolls& rolls, int expected) {
  example::should_be("An unfinished game has a score too. " + after(rolls) + " the score", expected,
                     [&] { return played(rolls).score(); });
}

TEST(Check, AddsUpOpenFrames) {
  score_should_be(many(20, 0), 0);
  score_should_be(many(20, 1), 20);
  score_should_be(many(20, 4), 80);
}

TEST(Check, ScoresAnUnfinishedGame) {
  unfinished_score_should_be({3, 4, 5}, 12);
  unfinished_score_should_be({7}, 7);
  unfinished_score_should_be({}, 0);
}

}  // namespace
}  // namespace said_aloud
