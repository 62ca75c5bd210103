#include "review/review.hpp"

#include "fakes/fake_laptop.hpp"
#include "fakes/history_builder.hpp"
#include "unit/vocabulary.hpp"
#include "views/views.hpp"

namespace kata {
namespace {

class RoomRows : public testing::Test {
 protected:
  // A clone whose runs were that many minutes ago.
  Report& heard_from(const std::string& pair, const std::vector<std::pair<int, kata::Run>>& runs,
                     const std::string& exercise = "bowling") {
    HistoryBuilder journal{std::to_string(reports.size())};
    for (const auto& [ago, run] : runs) {
      journal.clock = now - minutes(ago);
      journal.record(run);
    }
    return reports.emplace_back(Report{pair, exercise, journal.history});
  }

  void fails_often(const std::string& pair, int attempts, int minutes_ago = 1) {
    heard_from(pair, {static_cast<std::size_t>(attempts), {minutes_ago, red_run()}});
  }

  std::vector<Row> rows() const { return rows_from(reports, now); }
  std::string note() const { return json_of(rows().at(0))["note"]; }
  std::string table() const { return plain_text_of(table_of({rows()}, {})); }

  const Time now{hours(200)};
  std::vector<Report> reports;
};

TEST_F(RoomRows, PartnersShareARow) {
  heard_from("ab", {{2, green_run()}});
  heard_from("ab", {{1, red_run()}});

  EXPECT_EQ(rows().size(), 1U);
  EXPECT_EQ(rows().at(0).runs, 2);
}

TEST_F(RoomRows, AnOldRunThatArrivesLateIsNotTheLatest) {
  heard_from("ab", {{1, red_run()}});
  heard_from("ab", {{3, green_run()}});

  EXPECT_EQ(rows().at(0).recent.back().verdict, Verdict::red);
}

TEST_F(RoomRows, ThePairWithTheMostFailedAttemptsComesFirst) {
  heard_from("ab", {{1, green_run()}});
  fails_often("cd", 6);
  fails_often("yz", 9);

  EXPECT_EQ(rows().at(0).pair + " " + note(), "yz stuck? 9 tries");
}

TEST_F(RoomRows, ACoffeeBreakOnRedIsSilenceAndNotBeingStuck) {
  heard_from("ab", {{20, red_run()}});

  EXPECT_EQ(note(), "stale");
}

TEST_F(RoomRows, APairInRealTroubleStaysFirstOverTheBreak) {
  heard_from("ab", {{20, red_run()}});
  fails_often("yz", 8, 20);

  EXPECT_EQ(rows().at(0).pair, "yz");
}

TEST_F(RoomRows, AFewAttemptsOverManyMinutesLookStuckToo) {
  heard_from("ab", {{9, red_run()}, {5, amber_run()}, {1, red_run()}});

  EXPECT_TRUE(rows().at(0).looks_stuck);
}

TEST_F(RoomRows, APairThatIsWatchingAndThinkingIsNotStale) {
  heard_from("ab", {{8, green_run()}}).presence = Presence{now - minutes(1), true};

  EXPECT_EQ(note(), "thinking");
}

TEST_F(RoomRows, AWatchThatWasKilledIsNotWatchingForEver) {
  heard_from("ab", {{30, green_run()}}).presence = Presence{now - minutes(20), true};

  EXPECT_EQ(note(), "stale");
}

TEST_F(RoomRows, ARedStopsGrowingWhenThePairHasLeft) {
  heard_from("ab", {{32, red_run()}, {30, red_run()}});

  EXPECT_EQ(rows().at(0).red_for, minutes(2));
}

TEST_F(RoomRows, AClockThatIsAheadIsNamed) {
  heard_from("ab", {{-90, green_run()}});

  EXPECT_EQ(note(), "a laptop's clock is ahead");
}

TEST_F(RoomRows, AClockThatIsBehindDoesNotMakeALivePairStale) {
  heard_from("ab", {{90, green_run()}}).clock_is_behind = minutes(90);

  EXPECT_EQ(note(), "");
}

TEST_F(RoomRows, APairThatMovedOnHasOneRowInTheTableAndALineOfJsonForEach) {
  fails_often("ab", 8, 3);
  heard_from("ab", {{1, green_run()}}, "tennis");

  EXPECT_EQ(note(), "moved on");
  EXPECT_THAT(table(), testing::EndsWith("ago   \n  earlier: bowling -"));
}

TEST_F(RoomRows, ANoteThatWouldNotFitTheTerminalGetsALineOfItsOwn) {
  heard_from("ab-cd", {{6, green_run()}}, "tennis-refactoring-long-method");

  EXPECT_THAT(table(), testing::EndsWith("\n  stale"));
}

TEST_F(RoomRows, APairThatStaysTogetherHasARowForEachRound) {
  History& journal = heard_from("ab", {{9, red_run()}, {8, red_run()}, {1, green_run()}}).latest;
  for (Entry& entry : journal) entry.round = 1;
  journal.back().round = 2;

  const RoomView view = with_round({rows()}, HeardRound{{.number = 2}, now}, now);

  EXPECT_EQ(json_of(view.rows.at(0))["recent"], Json({"green"}));
  EXPECT_EQ(json_of(view.rows.at(1))["recent"], Json({"red", "red"}));
  EXPECT_TRUE(view.rows.at(1).is_of_an_earlier_round);
}

TEST_F(RoomRows, PairsOfAnEarlierRoundComeLastAndAreNeverStuck) {
  fails_often("ab", 8);
  reports.back().latest.back().round = 1;
  heard_from("yz", {{1, green_run()}}).latest.back().round = 2;

  const RoomView view = with_round({rows()}, HeardRound{{.number = 2}, now}, now);

  EXPECT_FALSE(view.rows.at(1).looks_stuck);
  EXPECT_THAT(plain_text_of(table_of(view, now)), testing::EndsWith("\nIn round 1: ab"));
}

TEST_F(RoomRows, APairThatDoesNotSayItsRoundShowsForAsLongAsItWorks) {
  heard_from("ab", {{30, green_run()}});
  heard_from("yz", {{1, green_run()}});

  const RoomView view = with_round({rows()}, HeardRound{{.number = 2}, now - minutes(10)}, now);

  EXPECT_EQ(view.rows.at(0).pair, "yz");
  EXPECT_TRUE(view.rows.at(1).is_of_an_earlier_round);
}

TEST_F(RoomRows, AStalePairIsNotRedForNoTime) {
  heard_from("ab", {{20, red_run()}});

  EXPECT_THAT(table(), Not(HasSubstr("0 s")));
}

TEST_F(RoomRows, LongNamesKeepTheirEnds) {
  heard_from(std::string(30, 'a') + "-1", {{1, green_run()}});

  EXPECT_THAT(table(), HasSubstr("…aaaaaa-1"));
}

TEST(AViewOfTheRoom, AgesWhileTheRemoteHangs) {
  EXPECT_THAT(word_on_age(while_waiting({}, seconds(9))), HasSubstr("9 s old"));
}

class LookingAtTheRoom : public OnTwoLaptops {
 protected:
  FakeRoomReader room_reader{host, ann.clock};
};

TEST_F(LookingAtTheRoom, KeepsTheLastViewWhenTheRemoteDropsOut) {
  look_at_the_room(room_reader, ann.clock);
  host.is_reachable = false;
  time_passes(minutes(3));

  EXPECT_THAT(plain_text_of(table_of(look_at_the_room(room_reader, ann.clock), {})),
              AllOf(HasSubstr("This view is 3 min old"), HasSubstr("ab-cd")));
}

TEST_F(LookingAtTheRoom, ThatWasNeverReachedIsAnError) {
  host.is_reachable = false;

  EXPECT_THROW(look_at_the_room(room_reader, ann.clock), Error);
}

}  // namespace
}  // namespace kata
