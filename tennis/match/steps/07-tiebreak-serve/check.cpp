#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "match_examples.hpp"
#include "serve_examples.hpp"

namespace match_examples {
namespace {

// The players win the points in turn, so that the tiebreak lasts.
void servers_should_be(const Situation& situation, const std::vector<int>& servers) {
  const int count = static_cast<int>(servers.size());
  Words expected{"players"};
  for (const int server : servers) expected.text += " " + std::to_string(server);
  answer_should_be(situation, "the servers of the next " + counted(count, "point"), expected,
                   [&](Match& match) {
                     Words actual{"players"};
                     for (int point = 0; point < count; ++point) {
                       actual.text += match.server() == one ? " 1" : " 2";
                       match.point_won_by(point % 2 == 0 ? one : two);
                     }
                     return actual;
                   });
}

TEST(TiebreakServeCheck, OpenedByPlayerOne) {
  servers_should_be(after({games_each(6)}), {1, 2, 2, 1});
  servers_should_be(after({games_each(6)}), {1, 2, 2, 1, 1, 2, 2, 1, 1, 2, 2, 1, 1, 2, 2, 1});
}

TEST(TiebreakServeCheck, OpenedByPlayerTwo) {
  servers_should_be(after({games(two, 1), games(one, 6), games_each(6)}), {2, 1, 1, 2, 2, 1, 1});
}

TEST(TiebreakServeCheck, CountsAsOneGame) {
  games_played_should_be(after({games_each(6), points(one, 7)}), 13);
}

TEST(TiebreakServeCheck, ItsFirstReceiverOpensTheNextSet) {
  server_should_be(after({games_each(6), points(one, 7)}), two);
  server_should_be(after({games_each(6), points(one, 7), games(one, 1)}), one);
  server_should_be(after({games_each(6), points(one, 1), points(two, 7)}), two);
  server_should_be(after({games_each(6), points(two, 3), points(one, 7)}), two);
}

}  // namespace
}  // namespace match_examples
