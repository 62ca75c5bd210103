#include <gmock/gmock.h>
#include "fakes/fake_clock.hpp"
#include "loop/build_ahead.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

class WhileTyping : public testing::Test {
 protected:
  int builds_in_ten_seconds_with_keys_every(Duration gap) {
    int builds = 0;
    for (Duration passed{0}; passed < seconds(10); passed += gap) {
      typing.go_on({{"src/a.cpp", {"in"}}}, clock.now());
      clock.advance(gap);
      if (!typing.is_due(clock.now())) continue;
      typing.take_over({}, clock.now());
      ++builds;
    }
    return builds;
  }

  FakeClock clock;
  Typing typing;
};

TEST_F(WhileTyping, NothingIsBuiltWithoutAPause) {
  EXPECT_EQ(builds_in_ten_seconds_with_keys_every(Duration(50)), 0);
}

TEST_F(WhileTyping, SlowTypingStartsFewBuilds) {
  EXPECT_EQ(builds_in_ten_seconds_with_keys_every(Duration(250)), 5);
}

TEST_F(WhileTyping, OnlyCodeIsTakenOver) {
  typing.go_on({{"CMakeLists.txt", {"execute_pro"}}, {"src/a.cpp", {"new"}}}, clock.now());

  EXPECT_EQ(typing.take_over({{"src/a.cpp", {"old"}}}, clock.now()), (Snapshot{{"src/a.cpp", {"new"}}}));
}

}  // namespace
}  // namespace kata
