#include <gmock/gmock.h>
#include "audit/audit.hpp"
#include "fakes/fake_runner.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

class TwoFaults : public testing::Test {
 protected:
  const Snapshot sound = {{"src/a.cpp", {"int a = 1; int f() {return 1;}"}}};
  const Outlines outlines = {{"src/a.cpp", {{}, {}, {}, {{20, 9}}}}};
  FaultSwitch faults{sound,
                     outlines,
                     {{{"src/a.cpp", {"int a = 1; int f() {return 2;}"}}},
                      {{"src/a.cpp", {"int a = 2; int f() {return 1;}"}}}}};
};

TEST_F(TwoFaults, OnlyTheOneInsideABodyJoinsTheSharedProgram) {
  EXPECT_THAT(faults.code().at("src/a.cpp").text,
              AllOf(HasSubstr("default: {return 1;}"), HasSubstr("{return 2;}")));
  EXPECT_FALSE(faults.holds(1));
}

TEST_F(TwoFaults, OneThatDoesNotCompileLeavesIt) {
  EXPECT_FALSE(faults.drop_those_in({{.file = "src/a.cpp"}}));
  EXPECT_TRUE(faults.drop_those_in({{.file = "fault-0"}}));
  EXPECT_EQ(faults.code(), sound);
}

// To it, each line is the name of a function.
class ReaderOfNames : public FakeReader {
  Outlines outlines_of(const Snapshot& code, const std::string& /*folder*/) const override {
    Outline outline;
    for (const auto& name : lines_of(code.at("src/a.cpp").text)) outline.functions.push_back({name});
    return {{"src/a.cpp", outline}};
  }
};

TEST(Complexity, PairsFunctionsByNameAndKeepsTheNewAndTheGone) {
  const Exercise exercise{.name = "game", .starter = {{"src/a.cpp", {"kept\ngone"}}}};
  Strings rows;

  for (const Comparison& row : compare_complexity({{"src/a.cpp", {"new\nkept"}}}, exercise, ReaderOfNames()))
    rows.push_back(row.name + (row.starter ? " then" : "") + (row.today ? " now" : ""));

  EXPECT_THAT(rows, ElementsAre("new now", "kept then now", "gone then"));
}

}  // namespace
}  // namespace kata
