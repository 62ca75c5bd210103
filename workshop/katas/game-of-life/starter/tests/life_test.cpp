#include "life.hpp"

#include <gtest/gtest.h>

namespace life {
namespace {

TEST(AWorld, StaysDeadWhenNothingIsAlive) {
  const Picture dead_world{
      "...",
      "...",
  };

  EXPECT_EQ(next_generation(dead_world), dead_world);
}

}  // namespace
}  // namespace life
