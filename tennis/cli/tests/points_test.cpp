#include "points.hpp"

#include <gmock/gmock.h>

#include <stdexcept>
#include <string>

namespace tennis {
namespace {

std::string winners_of(const std::string& points, const Players& players = {"Ann", "Anna Lee"}) {
  Match match;
  std::string winners;
  play(points, players, match, [&](Player player) { winners += player == Player::one ? '1' : '2'; });
  return winners;
}

std::string repeated(const std::string& text, int times) {
  return times == 0 ? "" : text + repeated(text, times - 1);
}

class Spelling : public testing::TestWithParam<const char*> {};

TEST_P(Spelling, ReadsAsTheSamePoints) { EXPECT_EQ(winners_of(GetParam()), "112112"); }

INSTANTIATE_TEST_SUITE_P(Winners, Spelling,
                         testing::Values("112112", "1,1,2,1,1,2", "1;1;2;1;1;2", "1\t1\t2\t1\t1\t2",
                                         "P1 P1 p2 P1 P1 P2", "Ann, ann, Anna Lee, ANN, Ann, Anna Lee"));
INSTANTIATE_TEST_SUITE_P(Letters, Spelling, testing::Values("SARSS;S", "sadssa", "S A R S S; S"));
INSTANTIATE_TEST_SUITE_P(Lists, Spelling,
                         testing::Values("[P1, P1, P2, P1, P1, P2]", R"( ["1", "1", "2", "1", "1", "2"],)",
                                         "(1, 1, 2, 1, 1, 2)", "{Ann, Ann, Anna Lee, Ann, Ann, Anna Lee}",
                                         "['S', 'A', 'R', 'S', 'S', 'S']"));
INSTANTIATE_TEST_SUITE_P(Decimals, Spelling,
                         testing::Values("1.0,1.0,2.0,1.00,1.00,2.00", "112112.0",
                                         "1.0e+00 1E+00 2.0e+00 1 1 2"));

struct Name {
  const char* given;
  const char* typed;
};

void PrintTo(const Name& name, std::ostream* out) { *out << name.typed; }

class SameName : public testing::TestWithParam<Name> {};

TEST_P(SameName, IsKnownHoweverItIsTyped) {
  EXPECT_EQ(winners_of(GetParam().typed, {"Zoe", GetParam().given}), "2");
}

INSTANTIATE_TEST_SUITE_P(Points, SameName,
                         testing::Values(Name{"Zoë", "Zoe\u0308"}, Name{"Zoe\u0308", "Zoë"},
                                         Name{"Zoë", "ZOË"}, Name{"Groß", "GROSS"}, Name{"O'Neil", "O’Neil"},
                                         Name{"Anna Lee", "Anna\u00A0Lee"}));

TEST(Points, NamesMayBeginAndEndWithBrackets) {
  EXPECT_EQ(winners_of("[3] Ann Bob [5]", {"[3] Ann", "Bob [5]"}), "12");
}

TEST(Points, AMisspeltNameDoesNotTurnNamesIntoLetters) {
  EXPECT_THAT(
      [] {
        winners_of("sara ada sar", {"Ada", "Sara"});
      },
      testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr("a name or the letters")));
}

TEST(Points, NamesThatAreSpeltInLettersAreNames) { EXPECT_EQ(winners_of("Sara Ada", {"Ada", "Sara"}), "21"); }

TEST(Points, NamesThatAreSpeltLikeNumbersAreNames) { EXPECT_EQ(winners_of("P2 P1", {"P2", "P1"}), "12"); }

TEST(Points, LettersFollowTheServeThroughATiebreak) {
  Match match;

  play(repeated("SSSS;", 12) + "S/RR/SS/RR.R", {}, match);

  EXPECT_EQ(match.score() + " " + match.call(), "7-6(0) 0-0 Fifteen-Love");
}

struct Mistake {
  std::string points;
  const char* message;
};

void PrintTo(const Mistake& mistake, std::ostream* out) { *out << mistake.points; }

class BadPoints : public testing::TestWithParam<Mistake> {};

TEST_P(BadPoints, AreRefusedWithTheirPlaceAndCause) {
  EXPECT_THAT([] { winners_of(GetParam().points); },
              testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr(GetParam().message)));
}

INSTANTIATE_TEST_SUITE_P(Points, BadPoints,
                         testing::Values(Mistake{"113", R"(point 3: "3" names no player)"},
                                         Mistake{"Ann Bob", "point 2"}, Mistake{"1S", "point 2"},
                                         Mistake{"1.0,1.5", "point 3"}, Mistake{"1.01", "point 2"},
                                         Mistake{"1.0e+01", "point 2"}, Mistake{"[1, 1", "point 1"},
                                         Mistake{"Zo\xEB", "UTF-8"},
                                         Mistake{"Sara Ada", R"("Sara" could be a name or the letters)"},
                                         Mistake{"SSS;", "point 3: ';' follows it, but no game"},
                                         Mistake{"SSSS.", "point 4: '.' follows it, but no set"},
                                         Mistake{"S/", "the serve did not change"},
                                         Mistake{repeated("1", 49), "point 49: the match is over"}));

INSTANTIATE_TEST_SUITE_P(
    WinnersAsInitials, BadPoints,
    testing::Values(Mistake{"AABA", "add --players A,B"}, Mistake{"[b, a]", "add --players A,B"},
                    Mistake{"BBBB", "add --players A,B"}, Mistake{"N;D", "add --players D,N"},
                    Mistake{"S;N", "add --players N,S"}, Mistake{"X Y X", "add --players X,Y"},
                    Mistake{"Bo Bo", "use 1 and 2"}, Mistake{"ABC", "use 1 and 2"}));

std::string score_in_a_file(const std::string& line, const std::optional<Players>& named = std::nullopt) {
  Match match;
  play_a_line_of_a_file(line, named, match);
  return match.score();
}

class LettersOrInitials : public testing::TestWithParam<const char*> {};

TEST_P(LettersOrInitials, AreRefusedInAFileWithoutThePlayersNames) {
  EXPECT_THAT([] { score_in_a_file(GetParam()); },
              testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr("initials")));
}

TEST_P(LettersOrInitials, AreLettersWhenNoNameBeginsWithThem) {
  EXPECT_NO_THROW(score_in_a_file(GetParam(), Players{"P1", "P2"}));
}

INSTANTIATE_TEST_SUITE_P(Points, LettersOrInitials,
                         testing::Values("a,A,A,A", "[DDDD]", "ASSA", "R D", "SSSSRRRR", "s s s s s"));

TEST(Points, LettersThatAreTheNamedPlayersInitialsAreRefusedInAFile) {
  EXPECT_THROW(score_in_a_file("SSSS", Players{"Rita", "sue"}), std::invalid_argument);
  EXPECT_THROW(score_in_a_file("SSSS;RRRR", Players{"Ann Smith", "Bob Reed"}), std::invalid_argument);
}

TEST(Points, ADividerOrAThirdLetterShowsThatAFileIsInLetters) {
  EXPECT_EQ(score_in_a_file("SSSS;RRRR"), "2-0");
  EXPECT_EQ(score_in_a_file("SSSARRRR"), "2-0");
}

TEST(Points, OneGameOfSAndRIsTheSameAsLettersAndAsInitials) {
  EXPECT_EQ(score_in_a_file("SRSSS"), score_in_a_file("SRSSS", Players{"S", "R"}));
}

TEST(Points, InitialsAreNamesOnceThePlayersAreGiven) { EXPECT_EQ(winners_of("AAAA A", {"A", "B"}), "11111"); }

TEST(Points, ASlipAmongKnownInitialsIsNotTakenForAnotherPlayer) {
  EXPECT_THAT(
      [] {
        winners_of("AAXA", {"A", "B"});
      },
      testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr("the names in --players")));
}

TEST(Points, ADividerDoesNotTurnAPlayersInitialIntoAces) {
  EXPECT_THAT(
      [] {
        winners_of("AAAA/AAAA", {"A", "B"});
      },
      testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr("point 5")));
}

TEST(Players, KeepTheirNamesAsTyped) { EXPECT_EQ(players_from("ann, Zoë de Vries").two, "Zoë de Vries"); }

class BadPlayers : public testing::TestWithParam<const char*> {};

TEST_P(BadPlayers, AreRefused) { EXPECT_THROW(players_from(GetParam()), std::invalid_argument); }

INSTANTIATE_TEST_SUITE_P(Players, BadPlayers,
                         testing::Values("Ann", "Ann,", "Ann,ann", "Ann,Bob,Cy", "Ann,\x1b[2J",
                                         "Zoë,Zoe\u0308", "Zoë,ZOË", "Ann,\u200B"));

}  // namespace
}  // namespace tennis
