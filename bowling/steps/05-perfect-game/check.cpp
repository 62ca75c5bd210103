#include <gtest/gtest.h>

#include "said_aloud.hpp"

namespace said_aloud {
namespace {

TEST(Check, ScoresThePerfectGame) { score_should_be(many(12, 10), 300); }

}  // namespace
}  // namespace said_aloud
