#include "review/room_rows.hpp"

#include <gmock/gmock.h>

#include "history_builder.hpp"
#include "review/room_view.hpp"

namespace kata {
namespace {

using std::chrono::minutes;

class RoomRows : public testing::Test {
 protected:
  // A clone whose runs were that many minutes ago.
  Report clone_of(const std::string& pair, const std::vector<std::pair<int, kata::Run>>& runs) const {
    HistoryBuilder journal;
    for (const auto& [ago, run] : runs) {
      journal.clock = now - minutes(ago);
      journal.record(run);
    }
    return {pair, "bowling", journal.history.back()};
  }

  const Time now{std::chrono::hours(200)};
};

TEST_F(RoomRows, PartnersShareARow) {
  const auto rows = rows_from({clone_of("ab", {{2, green_run()}}), clone_of("ab", {{1, red_run()}})}, now);

  EXPECT_THAT(rows, testing::ElementsAre(testing::Field(&Row::runs, 2)));
}

TEST_F(RoomRows, APairLongRedComesFirst) {
  const auto rows = rows_from(
      {clone_of("ab", {{1, green_run()}}), clone_of("yz", {{9, red_run()}, {1, amber_run()}})}, now);

  EXPECT_EQ(rows.at(0).pair + " " + rows.at(0).note(), "yz stuck?");
}

TEST_F(RoomRows, ARedThatIsPassedOnIsOneRed) {
  const auto rows = rows_from({clone_of("ab", {{7, red_run()}}), clone_of("ab", {{1, red_run()}})}, now);

  EXPECT_EQ(rows.at(0).red_for, minutes(7));
}

TEST_F(RoomRows, ThePartnersGreenEndsARed) {
  const auto rows = rows_from({clone_of("ab", {{7, red_run()}}), clone_of("ab", {{1, green_run()}})}, now);

  EXPECT_EQ(rows.at(0).red_for, std::nullopt);
}

TEST_F(RoomRows, ASilentPairIsStale) {
  EXPECT_TRUE(rows_from({clone_of("ab", {{6, green_run()}})}, now).at(0).is_stale());
}

TEST_F(RoomRows, AClockThatIsAheadIsNamed) {
  EXPECT_EQ(rows_from({clone_of("ab", {{-90, green_run()}})}, now).at(0).note(), "a laptop's clock is ahead");
}

TEST_F(RoomRows, AClockThatIsBehindDoesNotMakeALivePairStale) {
  Report report = clone_of("ab", {{90, green_run()}});
  report.arrived = now;

  EXPECT_FALSE(rows_from({report}, now).at(0).is_stale());
}

TEST_F(RoomRows, AnExerciseThatAPairHasLeftForAnotherIsNotStuck) {
  Report next = clone_of("ab", {{1, green_run()}});
  next.exercise = "tennis";

  EXPECT_EQ(rows_from({clone_of("ab", {{9, red_run()}}), next}, now).at(0).note(), "moved on");
}

TEST_F(RoomRows, ASilentPairWithStepsToGoMayBeStuck) {
  EXPECT_EQ(rows_from({clone_of("ab", {{6, green_run()}})}, now).at(0).note(), "stale, stuck?");
}

TEST_F(RoomRows, ANoteThatWouldNotFitTheTerminalGetsALineOfItsOwn) {
  Report report = clone_of("ab-cd", {{6, green_run()}});
  report.exercise = "tennis-refactoring-long-method";

  EXPECT_EQ(table_of({rows_from({report}, now), ""}).back().spans.back().text, "  stale, stuck?");
}

}  // namespace
}  // namespace kata
