#include "league_file.hpp"

#include <gtest/gtest.h>

#include <string>

namespace bowling {
namespace {

std::string parts_of(const char* line) {
  const auto [label, rolls] = labelled_game_in(line);
  return label + "|" + std::string(rolls);
}

TEST(ALeagueFile, MayHaveANameOrADateBeforeEachGame) {
  EXPECT_EQ(parts_of("Ann Lee,10,7,3"), "Ann Lee|10,7,3");
  EXPECT_EQ(parts_of("Zoë;10;7"), "Zoë|10;7");
  EXPECT_EQ(parts_of("Fox X 7/"), "Fox|X 7/");
  EXPECT_EQ(parts_of("Ann Lee: X 7/"), "Ann Lee|X 7/");
  EXPECT_EQ(parts_of(R"("Lee, Ann",10)"), "Lee, Ann|10");
  EXPECT_EQ(parts_of("2026-03-14\tAnn\t10"), "2026-03-14 Ann|10");
  EXPECT_EQ(parts_of("3/14/2026,10"), "3/14/2026|10");
}

TEST(ALeagueFile, NeverLosesAMistypedRollAsALabel) {
  for (const std::string line :
       {"l0,7,3", "O,7", "XO,7", "strike,7,3", "Ann 10,7,3", "8-2-10,9", "7/9-X,X", "FX 7/"})
    EXPECT_EQ(parts_of(line.c_str()), "|" + line);
  EXPECT_EQ(parts_of("Ann,oops,3"), "Ann|oops,3");
}

TEST(ALeagueFile, MayBeginWithAHeading) {
  EXPECT_TRUE(is_a_heading("Bowler,Rolls"));
  EXPECT_TRUE(is_a_heading("Name;F1R1;F1R2"));
  EXPECT_TRUE(is_a_heading("Name,1,2,3,4,5,6,7,8,9,10,Total"));
  EXPECT_FALSE(is_a_heading("Ann,1,2,3,4"));
  EXPECT_FALSE(is_a_heading("Ann,X,X,XXX"));
}

}  // namespace
}  // namespace bowling
