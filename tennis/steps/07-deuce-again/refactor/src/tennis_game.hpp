#pragma once

#include <optional>
#include <string>

namespace tennis {

enum class Player { one, two };

class Game {
 public:
  void point_won_by(Player player);

  std::string call() const;
  std::optional<Player> winner() const;

 private:
  std::optional<Player> leader() const;
  std::string call_below_deuce() const;
  std::string call_from_deuce_on() const;

  int points_one_ = 0;
  int points_two_ = 0;
};

}  // namespace tennis
