#include "model/advice.hpp"

#include <gmock/gmock.h>

#include "history_builder.hpp"

namespace kata {
namespace {

using testing::HasSubstr;

class Advice : public testing::Test, protected HistoryBuilder {
 protected:
  Advice() { record(green_run({"A.a"})); }

  std::string advice(bool confirming = false) const { return advice_on(history, clock, confirming); }

  void make_pass(const std::string& test) {
    record(red_run(tests, {test}));
    tests.push_back(test);
    record(green_run(tests));
  }

  Words tests = {"A.a"};
};

TEST_F(Advice, SaysNothingAboutRedThenGreen) {
  make_pass("A.b");

  EXPECT_EQ(advice(), "");
}

TEST_F(Advice, NamesANewTestThatWasNeverSeenFailing) {
  record(green_run({"A.a", "A.b"}));

  EXPECT_THAT(advice(), HasSubstr("A.b was never seen failing"));
}

TEST_F(Advice, CountsNotCompilingAsFailing) {
  record(amber_run());
  record(green_run({"A.a", "A.b"}));

  EXPECT_EQ(advice(), "");
}

TEST_F(Advice, ExcusesAConfirmingStep) {
  record(green_run({"A.a", "A.b"}));

  EXPECT_EQ(advice(true), "");
}

TEST_F(Advice, NeverScoldsRenamingATest) {
  record(green_run({"A.renamed"}));

  EXPECT_EQ(advice(), "");
}

TEST_F(Advice, ExcusesTestsThatCameFromThePartner) {
  record(Event::take);
  record(green_run({"A.a", "A.b"}));

  EXPECT_EQ(advice(), "");
}

TEST_F(Advice, NoticesSeveralFailingTestsAtOnce) {
  record(red_run({"A.a"}, {"A.b", "A.c"}));

  EXPECT_THAT(advice(), HasSubstr("2 new tests fail at once"));
}

TEST_F(Advice, TakesATablesRowsForOneTest) {
  record(red_run({"A.a"}, {"Rows/A.b/0", "Rows/A.b/1"}));

  EXPECT_EQ(advice(), "");
}

TEST_F(Advice, OffersUndoAfterFiveMinutesOfRed) {
  record(red_run());
  clock += std::chrono::minutes(6);

  EXPECT_THAT(advice(), HasSubstr("Red for 6 min. Undo"));
}

TEST_F(Advice, AsksAboutTidyingAfterManyGreens) {
  for (const char* test : {"A.b", "A.c", "A.d", "A.e"}) make_pass(test);

  EXPECT_THAT(advice(), HasSubstr("no tidying"));
}

TEST_F(Advice, TakesAChangeOnGreenForTidying) {
  for (const char* test : {"A.b", "A.c", "A.d", "A.e"}) make_pass(test);
  record(green_run(tests));

  EXPECT_EQ(advice(), "");
}

}  // namespace
}  // namespace kata
