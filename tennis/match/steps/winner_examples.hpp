// For the checks of a match that can be won.
#pragma once

#include <optional>

#include "match_examples.hpp"

namespace match_examples {

constexpr std::optional<Player> nobody;

inline Words words_for(std::optional<Player> player) { return player ? words_for(*player) : Words{"nobody"}; }

inline void winner_should_be(const Situation& situation, std::optional<Player> winner) {
  answer_should_be(situation, "the winner", words_for(winner),
                   [](Match& match) { return words_for(match.winner()); });
}

}  // namespace match_examples
