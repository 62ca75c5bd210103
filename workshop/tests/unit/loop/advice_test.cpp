#include "loop/session.hpp"

#include "fakes/history_builder.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

class Advising : public testing::Test, protected HistoryBuilder {
 protected:
  using Kind = Advice::Kind;

  Advising() { record(green_run(tests)); }

  Advice advice() const { return Adviser(timeline()).advice_at(clock); }

  void make_pass(const std::string& test) {
    record(red_run(tests, {test}));
    tests.push_back(test);
    record(green_run(tests));
  }

  TestNames tests = {"A.a"};
};

TEST_F(Advising, SaysNothingAboutRedThenGreen) {
  make_pass("A.b");

  EXPECT_EQ(advice().kind, Kind::none);
}

TEST_F(Advising, NamesANewTestThatWasNeverSeenFailing) {
  record(green_run({"A.a", "A.b"}));

  EXPECT_EQ(advice(), (Advice{.kind = Kind::never_seen_failing, .test = "A.b"}));
}

TEST_F(Advising, DoesNotNagAboutItAtTheNextRun) {
  record(green_run({"A.a", "A.b"}));
  record(green_run({"A.a", "A.b"}));

  EXPECT_EQ(advice().kind, Kind::none);
}

TEST_F(Advising, ExcusesTestsThatCameFromThePartner) {
  record(Event::take);
  record(green_run({"A.a", "A.b"}));

  EXPECT_EQ(advice().kind, Kind::none);
}

TEST_F(Advising, NoticesSeveralFailingTestsAtOnce) {
  record(red_run({"A.a"}, {"A.b", "A.c"}));

  EXPECT_EQ(advice(), (Advice{Kind::several_failing_tests, 2}));
}

TEST_F(Advising, TakesATablesRowsForOneTest) {
  record(red_run({"A.a"}, {"Rows/A.b/0", "Rows/A.b/1"}));

  EXPECT_EQ(advice().kind, Kind::none);
}

TEST_F(Advising, OffersAWayOutAfterFiveMinutesOfRed) {
  record(red_run());
  clock += minutes(6);

  EXPECT_EQ(advice(), (Advice{.kind = Kind::long_red, .count = 6, .can_go_back_to_green = true}));
}

TEST_F(Advising, OffersNoWayBackToGreenInATurnThatBeganOnRed) {
  record(Event::take);
  record(red_run());
  clock += minutes(6);

  EXPECT_EQ(advice(), (Advice{Kind::long_red, 6}));
}

TEST_F(Advising, AsksAboutTidyingAfterFourGreens) {
  for (const char* test : {"A.b", "A.c", "A.d", "A.e"}) make_pass(test);

  EXPECT_EQ(advice(), (Advice{Kind::no_tidying, 4}));
}

TEST_F(Advising, TakesAChangeOnGreenForTidying) {
  for (const char* test : {"A.b", "A.c", "A.d", "A.e"}) make_pass(test);
  record(green_run(tests));

  EXPECT_EQ(advice().kind, Kind::none);
}

}  // namespace
}  // namespace kata
