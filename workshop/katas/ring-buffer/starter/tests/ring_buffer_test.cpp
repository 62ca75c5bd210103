#include "ring_buffer.hpp"

#include <gtest/gtest.h>

namespace station {
namespace {

TEST(ARingBuffer, StartsEmpty) {
  const RingBuffer buffer(3);

  EXPECT_EQ(buffer.size(), 0U);  // The U makes the number unsigned, as a size is.
}

}  // namespace
}  // namespace station
