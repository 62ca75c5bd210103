#pragma once

#include <array>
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

  // The server's points are called first.
  std::string call(Player server = Player::one) const;
  std::optional<Player> winner() const;

 private:
  struct Side {
    int points = 0;
    std::optional<std::string> name;
  };

  Side& side(Player player);
  const Side& side(Player player) const;
  int lead_of(Player player) const;
  std::optional<Player> leader() const;
  bool has_reached_deuce() const;
  std::string call_below_deuce(Player server) const;
  std::string call_from_deuce_on() const;
  std::string name_of(Player player, const std::string& title_if_unnamed) const;

  std::array<Side, 2> sides_;
};

}  // namespace tennis
