#include "score_sheet.hpp"

#include <gmock/gmock.h>

#include "notation.hpp"

namespace bowling {
namespace {

TEST(ScoreSheet, ShowsMarksAndRunningTotals) {
  EXPECT_EQ("\n" + score_sheet(score_card(game_from("X 7/ 9- X -8 8/ -6 X X X81"))), R"(
   1     2     3     4     5     6     7     8     9      10
┌─────┬─────┬─────┬─────┬─────┬─────┬─────┬─────┬─────┬───────┐
│ X   │ 7 / │ 9 - │ X   │ - 8 │ 8 / │ - 6 │ X   │ X   │ X 8 1 │
│  20 │  39 │  48 │  66 │  74 │  84 │  90 │ 120 │ 148 │   167 │
└─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴───────┘
Total 167)");
}

TEST(ScoreSheet, SaysWhenTheGameIsUnfinished) {
  EXPECT_THAT(score_sheet(score_card(game_from("X 7"))), testing::EndsWith("Total 24 so far"));
}

}  // namespace
}  // namespace bowling
