#pragma once

#include <optional>
#include <string>

namespace tennis {

enum class Player { one, two };

class Game {
 public:
  Game() = default;
  Game(std::string name_one, std::string name_two);

  // Throws std::logic_error once the game is won, and leaves the game as it was.
  void point_won_by(Player player);

  std::string call() const;
  std::optional<Player> winner() const;

 private:
  struct Names {
    std::string one;
    std::string two;
  };

  std::optional<Player> leader() const;
  std::string call_below_deuce() const;
  std::string call_from_deuce_on() const;
  // The title is "Player" at the start of a call and "player" within one. A name is never altered.
  std::string name_of(Player player, const std::string& title_if_unnamed) const;

  int points_one_ = 0;
  int points_two_ = 0;
  std::optional<Names> names_;
};

}  // namespace tennis
