#pragma once

#include <string>

namespace tennis {

enum class Player { one, two };

class Game {
 public:
  void point_won_by(Player player);

  std::string call() const;

 private:
  int points_one_ = 0;
  int points_two_ = 0;
};

}  // namespace tennis
