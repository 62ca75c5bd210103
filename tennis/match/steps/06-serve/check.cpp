#include <gtest/gtest.h>

#include "match_examples.hpp"
#include "serve_examples.hpp"

namespace match_examples {
namespace {

TEST(ServeCheck, ChangesAfterEachGame) {
  server_should_be(at_the_start(), one);
  server_should_be(after({points(two, 3)}), one);
  server_should_be(after({games(two, 1)}), two);
  server_should_be(after({games(two, 2)}), one);
}

TEST(ServeCheck, CarriesOnAcrossSets) {
  server_should_be(after({games(two, 1), games(one, 6)}), two);
  server_should_be(after({games(two, 1), games(one, 6), games(two, 6)}), two);
  server_should_be(after({games(two, 1), games(one, 6), games(two, 6), games(one, 1)}), one);
}

TEST(ServeCheck, CountsFinishedGames) {
  games_played_should_be(after({points(two, 3)}), 0);
  games_played_should_be(after({games(two, 1), games(one, 8)}), 9);
}

}  // namespace
}  // namespace match_examples
