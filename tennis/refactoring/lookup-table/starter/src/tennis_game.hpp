#pragma once

#include <optional>
#include <string>
#include <vector>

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
  int row_ = 0;
  std::vector<std::string> names_;
};

}  // namespace tennis
