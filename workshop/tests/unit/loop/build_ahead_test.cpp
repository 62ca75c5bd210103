#include "loop/build_ahead.hpp"
#include <gmock/gmock.h>
#include <thread>
#include "fakes/fake_runner.hpp"
#include "fakes/fake_working_copy.hpp"

namespace kata {
namespace {

// So that every pause has passed by the time that anyone looks.
class RacingClock : public Clock {
 public:
  Time now() const override { return Time(std::chrono::seconds(++looks_)); }

 private:
  mutable std::atomic<int> looks_ = 0;
};

// It goes on getting ready until it is told to stop.
class TirelessRunner : public FakeRunner {
 public:
  void build_ahead(const Snapshot& /*code*/, const Cancellation& /*cancelled*/) const override { ++builds; }

  void look_ahead(const Snapshot& /*code*/, const Cancellation& cancelled) const override {
    is_getting_ready = true;
    while (!cancelled()) std::this_thread::yield();
    is_getting_ready = false;
    throw Cancelled();
  }

  mutable std::atomic<bool> is_getting_ready = false;
};

class AfterABuildAhead : public testing::Test {
 protected:
  void SetUp() override {
    ahead.notice_typing({{"src/game.cpp", {"int score;"}}});
    ASSERT_TRUE(soon([&] { return runner.is_getting_ready.load(); }));
  }

  static bool soon(const std::function<bool()>& condition) {
    for (int naps = 0; naps < 10'000 && !condition(); ++naps) std::this_thread::sleep_for(Duration(1));
    return condition();
  }

  FakeWorkingCopy disk;
  TirelessRunner runner;
  RacingClock clock;
  BuildAhead ahead{disk, runner, clock};
};

TEST_F(AfterABuildAhead, ASaveStopsTheGettingReady) {
  ahead.make_way();

  EXPECT_TRUE(soon([&] { return !runner.is_getting_ready; }));
}

TEST_F(AfterABuildAhead, MoreTypingIsBuiltThoughItStoppedTheGettingReady) {
  ahead.notice_typing({{"src/game.cpp", {"int score = 0;"}}});

  EXPECT_TRUE(soon([&] { return runner.builds == 2; }));
}

}  // namespace
}  // namespace kata
