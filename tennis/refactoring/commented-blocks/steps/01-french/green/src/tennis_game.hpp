#pragma once

#include <optional>
#include <string>

#include "phrasebook.hpp"

namespace tennis {

enum class Player { one, two };

class Game {
 public:
  Game() = default;
  Game(std::string name_one, std::string name_two);

  // Throws std::logic_error once the game is won, and leaves the game as it was.
  void point_won_by(Player player);

  std::string call(Language language = Language::english) const;
  std::optional<Player> winner() const;

 private:
  struct Names {
    std::string one;
    std::string two;
  };

  std::optional<Player> leader() const;
  std::string call_below_deuce(const Phrasebook& words) const;
  std::string call_from_deuce_on(const Phrasebook& words) const;
  std::string say(const Phrase& phrase, Player player) const;
  std::string name_of(Player player, const std::string& title_if_unnamed) const;

  int points_one_ = 0;
  int points_two_ = 0;
  std::optional<Names> names_;
};

}  // namespace tennis
