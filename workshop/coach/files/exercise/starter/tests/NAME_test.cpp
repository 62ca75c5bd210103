#include "NAME.hpp"

#include <gtest/gtest.h>

TEST(Answer, ToZeroIsZero) { EXPECT_EQ(answer(0), 0); }
