#pragma once

#include <string>
#include <string_view>

#include "tennis_game.hpp"

namespace tennis {

struct Players {
  std::string one = "Player 1";
  std::string two = "Player 2";

  const std::string& name_of(Player player) const { return player == Player::one ? one : two; }
};

// From "Ann,Bob". Throws std::invalid_argument unless these are two different names.
Players players_from(std::string_view text);

// The names as they are compared, which is not how they are shown.
Players normalized(const Players& players);

}  // namespace tennis
