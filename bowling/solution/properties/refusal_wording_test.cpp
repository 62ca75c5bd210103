// The programs show these words. They are pinned here because tests/ must also pass on the refactoring
// exercises, which word their refusals differently.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <stdexcept>

#include "bowling_game.hpp"

namespace bowling {
namespace {

using testing::StrEq;
using testing::ThrowsMessage;

TEST(Refusal, SaysHowManyPinsAreStanding) {
  Game game;
  game.roll(7);

  EXPECT_THAT([&] { game.roll(4); },
              ThrowsMessage<std::invalid_argument>(StrEq("cannot knock down 4 pins when 3 are standing")));
}

TEST(Refusal, SpeaksOfOnePinInTheSingular) {
  Game game;
  game.roll(9);

  EXPECT_THAT([&] { game.roll(2); },
              ThrowsMessage<std::invalid_argument>(StrEq("cannot knock down 2 pins when 1 is standing")));
}

}  // namespace
}  // namespace bowling
