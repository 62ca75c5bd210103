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
                                         Mistake{"SSS;", "point 3: ';' follows it, but no game"},
                                         Mistake{"SSSS.", "point 4: '.' follows it, but no set"},
                                         Mistake{"S/", "the serve did not change"},
                                         Mistake{repeated("1", 49), "point 49: the match is over"}));

TEST(Players, KeepTheirNamesAsTyped) { EXPECT_EQ(players_from("ann, Zoë de Vries").two, "Zoë de Vries"); }

class BadPlayers : public testing::TestWithParam<const char*> {};

TEST_P(BadPlayers, AreRefused) { EXPECT_THROW(players_from(GetParam()), std::invalid_argument); }

INSTANTIATE_TEST_SUITE_P(Players, BadPlayers,
                         testing::Values("Ann", "Ann,", "Ann,ann", "Ann,Bob,Cy", "Ann,\x1b[2J"));

}  // namespace
}  // namespace tennis
