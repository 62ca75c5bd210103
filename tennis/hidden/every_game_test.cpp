// The shared tests are a few chosen examples, but code under refactoring can go wrong on any one path to a
// score. So these tests play every path, shortest first.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "game_fixture.hpp"
#include "tennis_game.hpp"

namespace tennis {
namespace {

// Each character names the winner of one point.
using Path = std::string;

int won_by(char player, const Path& path) {
  return static_cast<int>(std::count(path.begin(), path.end(), player));
}

std::optional<Player> winner_after(const Path& path) {
  const int one = won_by('1', path);
  const int two = won_by('2', path);
  if (std::max(one, two) < 4 || std::abs(one - two) < 2) return std::nullopt;
  return one > two ? Player::one : Player::two;
}

// What is said of player 1, and of player 2.
struct Mentions {
  std::array<std::string, 2> advantage;
  std::array<std::string, 2> won;
};

std::string call_after(const Path& path, const Mentions& mentions) {
  const std::array<std::string, 4> words{"Love", "Fifteen", "Thirty", "Forty"};
  const int one = won_by('1', path);
  const int two = won_by('2', path);
  const int leader = one > two ? 0 : 1;
  if (winner_after(path)) return mentions.won.at(leader) + " Won";
  if (one == two) return one >= 3 ? "Deuce" : words.at(one) + "-all";
  if (std::max(one, two) >= 4) return "Advantage " + mentions.advantage.at(leader);
  return words.at(one) + "-" + words.at(two);
}

std::vector<Path> every_path() {
  constexpr std::size_t most_points = 12;
  std::vector<Path> paths{""};
  for (std::size_t next = 0; next < paths.size(); ++next) {
    const Path path = paths[next];
    if (winner_after(path) || path.size() == most_points) continue;
    paths.push_back(path + '1');
    paths.push_back(path + '2');
  }
  return paths;
}

Game played(const Path& path, Game game = Game()) {
  for (const char point : path) game.point_won_by(point == '1' ? Player::one : Player::two);
  return game;
}

void expect_every_call_between(const std::string& one, const std::string& two) {
  const Mentions named{.advantage = {one, two}, .won = {one, two}};
  for (const Path& path : every_path()) {
    ASSERT_EQ(played(path, Game(one, two)).call(), call_after(path, named)) << "after the points " << path;
  }
}

TEST(EveryGame, IsCalledByItsScoreInWhateverOrderThePointsCame) {
  const Mentions unnamed{.advantage = {"player 1", "player 2"}, .won = {"Player 1", "Player 2"}};

  for (const Path& path : every_path()) {
    ASSERT_EQ(played(path).call(), call_after(path, unnamed)) << "after the points " << path;
  }
}

TEST(EveryGame, CallsThePlayersByName) { expect_every_call_between("Ann", "Bob"); }

TEST(EveryGame, KeepsNamesThatLookLikeNoName) { expect_every_call_between("player 2", "Player 1"); }

TEST(EveryGame, KeepsNamesThatLookLikePartOfACall) { expect_every_call_between("Love-all %2", "Advantage-"); }

TEST(EveryGame, KeepsOddNamesInEveryPairing) {
  const std::vector<std::string> names{
      "", " ", "ann", " Bob ", "Zoë", "1", "{}", "a\nb", std::string("a\0b", 3), std::string(300, 'x')};

  for (const std::string& one : names) {
    for (const std::string& two : names) {
      const Mentions named{.advantage = {one, two}, .won = {one, two}};
      for (const Path path :
           {"", "12", "1111", "2222", "121212", "1212121", "1212122", "12121211", "12121222"})
        ASSERT_EQ(played(path, Game(one, two)).call(), call_after(path, named))
            << "after the points " << path;
    }
  }
}

TEST(EveryGame, HasAWinnerOnlyOnceItIsWon) {
  for (const Path& path : every_path()) {
    ASSERT_EQ(played(path).winner(), winner_after(path)) << "after the points " << path;
  }
}

TEST(EveryGame, RefusesALatePointForEitherPlayerAndStaysAsItWas) {
  for (const Path& path : every_path()) {
    if (!winner_after(path)) continue;
    Game game = played(path);
    const std::string call = game.call();

    for (const Player late : {Player::one, Player::one, Player::two, Player::two}) {
      ASSERT_THROW(game.point_won_by(late), std::logic_error) << "after the points " << path;
      ASSERT_EQ(game.call(), call) << "after the points " << path << " and a refused one";
      ASSERT_EQ(game.winner(), winner_after(path)) << "after the points " << path << " and a refused one";
    }
  }
}

TEST_F(TennisGame, KeepsItsRulesAfterHundredsOfDeuces) {
  reach(300, 300);

  EXPECT_EQ(game.call(), "Deuce");
  EXPECT_EQ(played("1", game).call(), "Advantage player 1");
  EXPECT_EQ(played("2", game).call(), "Advantage player 2");
  EXPECT_EQ(played("22", game).call(), "Player 2 Won");
}

TEST_F(TennisGame, ACopyKeepsTheNamesAndIsScoredOnItsOwn) {
  game = Game("Ann", "Bob");
  reach(3, 0);
  Game copy = game;

  copy.point_won_by(Player::one);

  EXPECT_EQ(copy.call(), "Ann Won");
  EXPECT_EQ(game.call(), "Forty-Love");
}

}  // namespace
}  // namespace tennis
