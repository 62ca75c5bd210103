// This file smells on purpose: everything is written twice, once for each player.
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
  void player_one_scores();
  void player_two_scores();
  bool player_one_has_won() const;
  bool player_two_has_won() const;
  std::string call_player_one_ahead() const;
  std::string call_player_two_ahead() const;
  std::string call_level() const;

  int player_one_points_ = 0;
  int player_two_points_ = 0;
  std::optional<std::string> player_one_name_;
  std::optional<std::string> player_two_name_;
};

}  // namespace tennis
