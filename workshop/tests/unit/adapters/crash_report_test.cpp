#include "adapters/tools/output.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

const Snapshot game = {{"src/game.cpp", {"sheet.rolls[at[0]] += 7;\nreturn rolls[at] == 7;\n"}},
                       {"tests/a.cpp", {}}};
const std::string past_21 = ": runtime error: index 21 out of bounds for type 'int[21]'";

std::string words_for(const std::string& report) { return crash_in(report, game).value().failure.message; }

TEST(UndefinedBehaviour, NamesTheArrayThatWasWritten) {
  EXPECT_EQ(words_for("src/game.cpp:1:1" + past_21), "wrote rolls[21], past the end of an array of 21.");
}

TEST(UndefinedBehaviour, TakesAComparisonForARead) {
  EXPECT_THAT(words_for("src/game.cpp:2:8" + past_21), StartsWith("read rolls[21]"));
}

TEST(UndefinedBehaviour, FindsTheArrayFromTheEndOfItsExpression) {
  EXPECT_THAT(words_for("src/game.cpp:2:16" + past_21), StartsWith("read rolls[21]"));
}

TEST(CallStack, HasOnlyThePairsOwnFramesAndEachOnce) {
  const std::string score = "frame\tscore()\tsrc/game.cpp\t2\n";
  const std::string report =
      "frame\tat\t/usr/include/vector\t9\n" + score + score + "frame\tA_B::TestBody()\ttests/a.cpp\t5\n";

  EXPECT_EQ(words_for("==ERROR: AddressSanitizer: FPE on 0x1\n" + report),
            "divided by zero.\n  in score, src/game.cpp:2\n  from the test, tests/a.cpp:5");
}

TEST(CrashReport, SaysWhereFreedMemoryWasFreed) {
  const auto crash = crash_in(
      "hello\n==1==ERROR: AddressSanitizer: heap-use-after-free on 0x1\nREAD\nframe\tf\tsrc/game.cpp\t2\n\n"
      "freed by thread T0\nframe\tg\tsrc/game.cpp\t1\n",
      game);

  EXPECT_EQ(place_of(crash.value().failure), "src/game.cpp:2");
  EXPECT_THAT(crash->failure.message, StartsWith("read memory that had been freed at src/game.cpp:1"));
  EXPECT_EQ(crash->printed_before, "hello\n");
}

TEST(CrashReport, IsAbsentFromOrdinaryOutput) { EXPECT_FALSE(crash_in("ERROR: no such file\n", game)); }

}  // namespace
}  // namespace kata
