#include "audit/audit.hpp"

#include <gmock/gmock.h>

#include "adapters/recipe/recipe_project.hpp"

namespace kata {
namespace {

class Faults : public testing::Test {
 protected:
  Snapshot fault(const std::string& was, const std::string& now) const {
    return {{"src/pins.hpp", {replaced(code.at("src/pins.hpp").text, was, now)}}};
  }

  std::vector<Trial> trials_of(const std::vector<Snapshot>& faults) const {
    return try_faults({code, runner.outlines_of(code, "src/")}, faults, {runner, runner});
  }

  bool shares_a_program(const Snapshot& fault) const {
    return FaultSwitch(code, runner.outlines_of(code, "src/"), {fault}).holds(0);
  }

  Snapshot code = {{"src/pins.hpp", {R"(const int rack = 10;
                                        constexpr int half(int pins) { return pins / 2; }
                                        inline int left(int down) { return down < 0 ? rack : rack - down; }
                                        inline int two(int pins) { return pins + pins; })"}},
                   {"tests/pins_test.cpp", {R"(#include "pins.hpp"
#include <gtest/gtest.h>
                                               TEST(Pins, Add) { EXPECT_EQ(two(left(half(6))), 14); })"}}};
  RecipeProject runner;
};

TEST_F(Faults, InABodyShareAProgram) { EXPECT_TRUE(shares_a_program(fault("rack - down", "rack + down"))); }

TEST_F(Faults, ThatTheCompilerEvaluatesAreBuiltAlone) {
  EXPECT_FALSE(shares_a_program(fault("= 10", "= 11")));
  EXPECT_FALSE(shares_a_program(fault("pins / 2", "pins * 2")));
}

TEST_F(Faults, AreEachJudgedOnTheirOwn) {
  EXPECT_THAT(trials_of({fault("rack - down", "rack + down"), fault("down < 0", "down <= 0"),
                         fault("pins + pins", "pins + unknown"), fault("pins + pins", "pins * 2"),
                         fault("return pins + pins;", "for (volatile int ever = 1; ever;) {}"),
                         fault("= 10", "= 11")}),
              testing::ElementsAre(Trial::caught, Trial::missed, Trial::does_not_compile, Trial::missed,
                                   Trial::caught, Trial::caught));
}

TEST_F(Faults, AreBuiltAloneWhenSharingWouldBreakTheSoundCode) {
  code = overlaid(code, fault("return pins + pins;", "return __LINE__ == 4 ? pins + pins : 0;"));

  EXPECT_THAT(trials_of({fault("down < 0", "down <= 0")}), testing::ElementsAre(Trial::missed));
}

}  // namespace
}  // namespace kata
