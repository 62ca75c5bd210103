#include "review/story.hpp"

#include <gmock/gmock.h>

#include "history_builder.hpp"

namespace kata {
namespace {

using testing::Contains;
using testing::HasSubstr;

class PairsStory : public testing::Test, protected HistoryBuilder {
 protected:
  PairsStory() { record(green_run({"A.a"})); }

  Story story() const {
    std::vector<Moment> moments;
    for (const auto& entry : history) moments.push_back({entry});
    return story_of(moments, clock);
  }
};

TEST_F(PairsStory, TheLongestRedLastsUntilGreen) {
  record(red_run());
  clock += std::chrono::minutes(2);
  record(amber_run());
  clock += std::chrono::minutes(2);
  record(green_run());

  EXPECT_THAT(questions_from(story()), Contains(HasSubstr("red for 4 min, on A.a")));
}

TEST_F(PairsStory, ListsTestsNeverSeenFailing) {
  record(red_run({"A.a", "A.lucky"}, {"A.proven"}));

  EXPECT_EQ(story().never_seen_failing, Words{"A.lucky"});
}

TEST_F(PairsStory, AsksAboutUnevenDriving) {
  driver = "Bob";
  for (int run = 0; run < 4; ++run) record(green_run());

  EXPECT_THAT(questions_from(story()), Contains(HasSubstr("Bob drove 80%")));
}

TEST_F(PairsStory, AlwaysHasThreeQuestions) { EXPECT_THAT(questions_from(story()), testing::SizeIs(3)); }

TEST_F(PairsStory, DoesNotAskForAChoiceAmongOneRun) {
  EXPECT_THAT(questions_from(story()), Contains("What did your first run tell you?"));
}

TEST_F(PairsStory, ARedThatHasNotEndedLastsUntilNow) {
  record(red_run());
  clock += std::chrono::minutes(6);

  EXPECT_EQ(story().longest_red, std::chrono::minutes(6));
}

TEST_F(PairsStory, ARedDoesNotGrowOvernight) {
  record(red_run());
  clock += std::chrono::minutes(2);
  record(red_run());
  clock += std::chrono::hours(12);

  EXPECT_EQ(story().longest_red, std::chrono::minutes(2));
}

}  // namespace
}  // namespace kata
