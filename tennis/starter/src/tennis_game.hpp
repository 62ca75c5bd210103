#pragma once

#include <string>

namespace tennis {

enum class Player { one, two };

class Game {
 public:
  void point_won_by(Player player);

  std::string call() const;
};

}  // namespace tennis
