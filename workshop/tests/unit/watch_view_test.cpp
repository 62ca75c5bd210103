#include "loop/watch_view.hpp"

#include <gmock/gmock.h>

#include "model/error.hpp"
#include "pairing/turn_timer.hpp"

namespace kata {
namespace {

std::string screen_of(const WatchView& view, std::size_t rows) {
  std::string text;
  for (const Line& line : lay_out(view, 60, rows)) {
    text += "\n";
    for (const Span& span : line.spans) text += span.text;
  }
  return text;
}

TEST(WatchScreen, KeepsTheVerdictAndTheKeysWhenAFailureIsLong) {
  const WatchView view{.title = "bowling",
                       .time_left = std::chrono::seconds(65),
                       .headline = "RED",
                       .details = Lines(50, "detail"),
                       .step = "Step 1 of 2: Spares.",
                       .recent = {{{}, Verdict::green}, {{}, Verdict::amber}, {{}, Verdict::red}}};

  EXPECT_EQ(screen_of(view, 8), R"(
bowling                                            1:05 left

RED

detail
Step 1 of 2: Spares.
runs ✓?✗
h hint · p pass · t take · u undo · r run again · q quit)");
}

TEST(WatchScreen, SaysWhenItIsTimeToSwap) {
  EXPECT_THAT(screen_of({.title = "bowling", .time_left = std::chrono::seconds(-1)}, 8),
              testing::HasSubstr("Time to swap"));
}

TEST(TurnLength, IsInMinutesUnlessItSaysSeconds) {
  EXPECT_EQ(turn_length_in("4m"), turn_length_in("240s"));
  EXPECT_EQ(turn_length_in("4"), turn_length_in("240s"));
}

TEST(TurnLength, MustBeANumber) { EXPECT_THROW(turn_length_in("soon"), Error); }

}  // namespace
}  // namespace kata
