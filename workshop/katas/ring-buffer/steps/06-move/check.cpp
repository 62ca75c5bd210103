#include <gtest/gtest.h>

#include <functional>
#include <string>
#include <type_traits>
#include <utility>

#include "buffer_examples.hpp"
#include "example.hpp"

namespace station::step_check {
namespace {

// Moves from the source, and describes the new owner.
using Move = std::function<std::string(RingBuffer& source)>;

std::string move_to_a_new_buffer(RingBuffer& source) {
  RingBuffer target(std::move(source));
  return unpack(target);
}

std::string move_by_assignment(RingBuffer& source) {
  RingBuffer target(1);
  push_letters(target, "z");
  target = std::move(source);
  return unpack(target);
}

void should_hand_over(const std::string& how, const Move& move) {
  const std::string story = "After " + how + " from a RingBuffer(3) with b, c and d, ";
  should_be_without_a_leak(story + "the new owner", "capacity 3, holding b c d", [&] {
    RingBuffer source(3);
    push_letters(source, "abcd");
    return move(source);
  });
  should_be_without_a_leak(story + "and a push to the old buffer, the old buffer",
                           "capacity 0, holding nothing", [&] {
                             RingBuffer source(3);
                             push_letters(source, "abcd");
                             move(source);
                             push_letters(source, "x");
                             return unpack(source);
                           });
}

// push() and pop() may copy, so only the move itself is counted.
void should_copy_nothing(const std::string& how, const std::function<void(RingBuffer& source)>& move) {
  example::should_be("In " + how + ", the number of messages that are copied", 0, [&] {
    RingBuffer source(3);
    push_letters(source, "ab");
    const int copies_before = Message::copies();
    move(source);
    return Message::copies() - copies_before;
  });
}

TEST(MoveCheck, ToANewBuffer) {
  should_copy_nothing("a move to a new buffer",
                      [](RingBuffer& source) { const RingBuffer target(std::move(source)); });
  should_hand_over("a move to a new buffer", move_to_a_new_buffer);
}

TEST(MoveCheck, ByAssignment) {
  should_copy_nothing("a move assignment", [](RingBuffer& source) {
    RingBuffer target(1);
    target = std::move(source);
  });
  should_hand_over("a move assignment", move_by_assignment);
}

TEST(MoveCheck, NeverThrows) {
  example::should("The move constructor should be noexcept",
                  [] { return std::is_nothrow_move_constructible_v<RingBuffer>; });
  example::should("The move assignment should be noexcept",
                  [] { return std::is_nothrow_move_assignable_v<RingBuffer>; });
}

}  // namespace
}  // namespace station::step_check
