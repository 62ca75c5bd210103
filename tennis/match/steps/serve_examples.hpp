// For the checks of a match that knows who serves.
#pragma once

#include <string>

#include "match_examples.hpp"

namespace match_examples {

inline void server_should_be(const Situation& situation, Player server) {
  answer_should_be(situation, "the server", words_for(server),
                   [](Match& match) { return words_for(match.server()); });
}

inline void games_played_should_be(const Situation& situation, int count) {
  answer_should_be(situation, "the number of games played", {std::to_string(count)},
                   [](Match& match) { return Words{std::to_string(match.games_played())}; });
}

}  // namespace match_examples
