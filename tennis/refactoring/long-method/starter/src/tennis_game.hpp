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
  std::string evaluate(int& status) const;

  int score1_ = 0;
  int score2_ = 0;
  bool has_names_ = false;
  std::string name1_;
  std::string name2_;
};

}  // namespace tennis
