#include "ring_buffer.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "message.hpp"

namespace station {
namespace {

using testing::ElementsAre;

void push_all(RingBuffer& buffer, const std::vector<std::string>& texts) {
  for (const std::string& text : texts) buffer.push(Message(text));
}

std::vector<std::string> pop_all(RingBuffer& buffer) {
  std::vector<std::string> texts;
  while (buffer.size() > 0) texts.push_back(buffer.pop().text());
  return texts;
}

// The memory checks do not report a leak, so every test looks for one when it ends.
class LeakFreeTest : public testing::Test {
 protected:
  ~LeakFreeTest() override { EXPECT_EQ(Message::alive(), alive_before_) << "Some messages have leaked."; }

 private:
  int alive_before_ = Message::alive();
};

class ARingBuffer : public LeakFreeTest {
 protected:
  RingBuffer buffer{3};
};

TEST_F(ARingBuffer, StartsEmpty) { EXPECT_EQ(buffer.size(), 0U); }

TEST_F(ARingBuffer, KnowsItsCapacity) { EXPECT_EQ(buffer.capacity(), 3U); }

TEST_F(ARingBuffer, GrowsWithEachPush) {
  push_all(buffer, {"rain", "wind"});

  EXPECT_EQ(buffer.size(), 2U);
}

TEST_F(ARingBuffer, ShrinksWithEachPop) {
  push_all(buffer, {"rain", "wind"});

  buffer.pop();

  EXPECT_EQ(buffer.size(), 1U);
}

TEST_F(ARingBuffer, ReturnsTheOldestMessageFirst) {
  push_all(buffer, {"rain", "wind", "snow"});

  EXPECT_THAT(pop_all(buffer), ElementsAre("rain", "wind", "snow"));
}

TEST_F(ARingBuffer, RejectsAPopWhenItIsEmpty) { EXPECT_THROW(buffer.pop(), std::out_of_range); }

TEST_F(ARingBuffer, LeavesNoMessageAliveWhenItIsDestroyed) {
  const int alive_before = Message::alive();

  {
    RingBuffer short_lived(3);
    short_lived.push(Message("rain"));
  }

  EXPECT_EQ(Message::alive(), alive_before);
}

TEST_F(ARingBuffer, UsesASlotAgainAfterAPop) {
  push_all(buffer, {"rain", "wind", "snow"});
  buffer.pop();

  buffer.push(Message("fog"));

  EXPECT_THAT(pop_all(buffer), ElementsAre("wind", "snow", "fog"));
}

TEST_F(ARingBuffer, DropsTheOldestMessageWhenItIsFull) {
  push_all(buffer, {"rain", "wind", "snow"});

  buffer.push(Message("fog"));

  EXPECT_THAT(pop_all(buffer), ElementsAre("wind", "snow", "fog"));
}

TEST_F(ARingBuffer, KeepsNothingWithACapacityOfZero) {
  RingBuffer no_room(0);

  no_room.push(Message("rain"));

  EXPECT_EQ(no_room.size(), 0U);
}

// The source has gone round the ring and is not full, so a careless copy or move gets it wrong.
class TwoBuffers : public LeakFreeTest {
 protected:
  TwoBuffers() {
    push_all(source, {"rain", "wind", "snow", "fog"});
    source.pop();
    target.push(Message("old news"));
  }

  RingBuffer source{3};
  RingBuffer target{1};
};

using ACopy = TwoBuffers;

TEST_F(ACopy, HasTheSameCapacityAndMessages) {
  RingBuffer copy(source);

  EXPECT_EQ(copy.capacity(), 3U);
  EXPECT_THAT(pop_all(copy), ElementsAre("snow", "fog"));
}

TEST_F(ACopy, IsIndependentOfItsSource) {
  RingBuffer copy(source);

  push_all(copy, {"sun", "hail"});

  EXPECT_THAT(pop_all(source), ElementsAre("snow", "fog"));
}

using AnAssignment = TwoBuffers;

TEST_F(AnAssignment, ReplacesTheCapacityAndTheMessages) {
  target = source;

  EXPECT_EQ(target.capacity(), 3U);
  EXPECT_THAT(pop_all(target), ElementsAre("snow", "fog"));
}

TEST_F(AnAssignment, LeavesTheBuffersIndependent) {
  target = source;

  push_all(target, {"sun", "hail"});

  EXPECT_THAT(pop_all(source), ElementsAre("snow", "fog"));
}

TEST_F(AnAssignment, ToItselfChangesNothing) {
  const RingBuffer& same = source;

  source = same;

  EXPECT_THAT(pop_all(source), ElementsAre("snow", "fog"));
}

using AMove = TwoBuffers;

TEST_F(AMove, HandsOverTheCapacityAndTheMessages) {
  RingBuffer new_owner(std::move(source));

  EXPECT_EQ(new_owner.capacity(), 3U);
  EXPECT_THAT(pop_all(new_owner), ElementsAre("snow", "fog"));
}

TEST_F(AMove, CopiesNoMessage) {
  const int copies_before = Message::copies();

  const RingBuffer new_owner(std::move(source));

  EXPECT_EQ(Message::copies(), copies_before);
}

TEST_F(AMove, LeavesTheSourceEmpty) {
  const RingBuffer new_owner(std::move(source));

  EXPECT_EQ(source.size(), 0U);
  EXPECT_EQ(source.capacity(), 0U);
}

using AMoveAssignment = TwoBuffers;

TEST_F(AMoveAssignment, ReplacesTheCapacityAndTheMessages) {
  target = std::move(source);

  EXPECT_EQ(target.capacity(), 3U);
  EXPECT_THAT(pop_all(target), ElementsAre("snow", "fog"));
}

TEST_F(AMoveAssignment, CopiesNoMessage) {
  const int copies_before = Message::copies();

  target = std::move(source);

  EXPECT_EQ(Message::copies(), copies_before);
}

TEST_F(AMoveAssignment, LeavesTheSourceEmpty) {
  target = std::move(source);

  EXPECT_EQ(source.size(), 0U);
  EXPECT_EQ(source.capacity(), 0U);
}

}  // namespace
}  // namespace station
