// This file smells on purpose: it is built for changes that never came.
#pragma once

#include <memory>
#include <optional>
#include <string>

namespace tennis {

enum class Player { one, two };

class IGameState;
class INameProvider;

// Facade over the scoring subsystem.
class Game {
 public:
  Game();
  Game(std::string name_one, std::string name_two);

  // Throws std::logic_error once the game is won, and leaves the game as it was.
  void point_won_by(Player player);

  std::string call() const;
  std::optional<Player> winner() const;

 private:
  std::shared_ptr<const IGameState> state_;
  std::shared_ptr<const INameProvider> name_provider_;
};

}  // namespace tennis
