#include "driver/laptop.hpp"

namespace kata {
namespace {

class Scorers : public testing::Test {
 protected:
  Answer bowling(const Arguments& arguments, const std::string& input = "") const {
    return ann.runs(Arguments{KATA_PROGRAMS "/bowling"} + arguments, input);
  }
  Answer tennis(const Arguments& arguments, const std::string& input = "") const {
    return ann.runs(Arguments{KATA_PROGRAMS "/tennis"} + arguments, input);
  }

  Laptop ann{"Ann"};
};

TEST_F(Scorers, PrintAGameAsJson) {
  EXPECT_EQ(
      bowling({"score", "[[1,9],[7]]", "--json"}).out,
      R"({"total":24,"complete":false,"frames":[{"marks":"1/","rolls":[1,9],"running":17},{"marks":"7","rolls":[7],"running":null}]})"
      "\n");
}

TEST_F(Scorers, TakeMarksThatLookLikeAnOption) {
  EXPECT_THAT(bowling({"score", "-- -/ 5"}), Exits(0, "Total 20"));
}

TEST_F(Scorers, GoOnAfterABadLineAndNumberIt) {
  const Answer answer =
      bowling({"score", "--file", "-", "--json"}, "\xEF\xBB\xBF# league\r\n\r\n5;6\r\n5;4\r\n");

  EXPECT_EQ(answer.code, 1);
  EXPECT_EQ(answer.objects().at(0)["line"], 3);
  EXPECT_EQ(answer.objects().at(1)["total"], 9);
}

TEST_F(Scorers, RefuseAnOverlongLine) {
  EXPECT_THAT(bowling({"score", "--file", "-"}, std::string(2'000'000, 'X')),
              Exits(1, "line 1: the line is over 1 MiB"));
}

TEST_F(Scorers, RefuseARowWithASpreadsheetsError) {
  EXPECT_THAT(bowling({"score", "--file", "-"}, "5,#N/A,3"), Exits(1, "#N/A"));
  EXPECT_THAT(tennis({"score", "--file", "-"}, "#REF!,1,2"), Exits(1, "#REF!"));
}

TEST_F(Scorers, TakeNoInitialsInAFileForLetters) {
  EXPECT_THAT(tennis({"score", "--file", "-"}, "AAAA\n"), Exits(1, "--players"));
  EXPECT_THAT(tennis({"score", "--file", "-", "--players", "A,B"}, "AAAA\n"), Exits(0, ""));
}

TEST_F(Scorers, SayThatAFileIsEmpty) {
  EXPECT_THAT(bowling({"score", "--file", "-"}, "\n"), Exits(0, "nothing was scored"));
}

TEST_F(Scorers, NameAFileThatCannotBeRead) {
  EXPECT_THAT(bowling({"score", "--file", "."}), Exits(2, "cannot read ."));
}

TEST_F(Scorers, SayWhatToTypeWhenUsedWrongly) {
  EXPECT_THAT(bowling({"score"}), Exits(2, "--file"));
  EXPECT_THAT(bowling({"score", "10", "7"}), Exits(2, "in quotes"));
  EXPECT_THAT(tennis({"score", "1", "--best-of", "4"}), Exits(2, "--help"));
}

TEST_F(Scorers, CallOneGameAloneOnALine) {
  EXPECT_EQ(tennis({"call", "1212122", "--players", "ann,bob"}).out, "Advantage bob\n");
}

TEST_F(Scorers, RefuseAPointAfterTheGame) { EXPECT_THAT(tennis({"call", "11112"}), Exits(1, "point 5")); }

TEST_F(Scorers, PlayAGrandSlamOverFiveSetsUnlessToldOtherwise) {
  const Arguments two_sets_to_love = {"score", std::string(48, '1'), "--json", "--format", "wimbledon"};

  EXPECT_EQ(tennis(two_sets_to_love).json()["winner"], nullptr);
  EXPECT_EQ(tennis(two_sets_to_love + Arguments{"--best-of", "3"}).json()["winner"], 1);
}

TEST_F(Scorers, ReadLettersFromTheFirstServersSide) {
  EXPECT_EQ(tennis({"score", "SSSS", "--first-server", "2", "--json"}).json()["score"], "0-1");
}

TEST_F(Scorers, ServeUntilCtrlC) {
  const Arguments ctrl_c_soon = {"timeout", "--foreground", "--preserve-status", "--signal=INT", "3"};

  EXPECT_THAT(ann.runs(ctrl_c_soon + Arguments{KATA_PROGRAMS "/bowling", "serve", "--port", "0"}),
              Exits(0, "http://127.0.0.1:"));
}

}  // namespace
}  // namespace kata
