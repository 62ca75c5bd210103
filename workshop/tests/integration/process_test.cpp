#include "adapters/os/process.hpp"

#include <gmock/gmock.h>

#include "model/error.hpp"

namespace kata {
namespace {

TEST(Process, GetsItsArgumentsAsTheyAre) {
  EXPECT_EQ(execute({.arguments = {"echo", "$HOME; *"}}).out, "$HOME; *\n");
}

TEST(Process, ReadsAndWritesMoreThanAPipeHolds) {
  const std::string text(1'000'000, 'x');

  EXPECT_EQ(execute({.arguments = {"cat"}, .input = text}).out.size(), text.size());
}

TEST(Process, IsStoppedAtItsTimeLimitEvenIfItIgnoresThePoliteSignal) {
  const Outcome outcome = execute(
      {.arguments = {"sh", "-c", "trap '' TERM; sleep 600"}, .timeout = std::chrono::milliseconds(100)});

  EXPECT_EQ(outcome.end, Outcome::End::timed_out);
}

TEST(Process, IsStoppedForEndlessOutput) {
  EXPECT_EQ(execute({.arguments = {"yes"}, .output_limit = 1000}).end, Outcome::End::flooded);
}

TEST(Process, CanBeCancelled) {
  EXPECT_THROW(execute({.arguments = {"sleep", "600"}, .cancelled = [] { return true; }}), Cancelled);
}

TEST(Process, ThatDoesNotExistIsNamed) {
  EXPECT_THAT(execute({.arguments = {"no-such-program"}}).err, testing::HasSubstr("no-such-program"));
}

}  // namespace
}  // namespace kata
