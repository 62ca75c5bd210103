#include "kata.hpp"

#include <gtest/gtest.h>

TEST(Greeting, CallsAPersonByName) { EXPECT_EQ(greeting_for("Ann"), "Hello, Ann!"); }
