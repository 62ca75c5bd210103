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
  int points_one_ = 0;
  int points_two_ = 0;
  bool named_ = false;
  std::string name_one_;
  std::string name_two_;
};

}  // namespace tennis
