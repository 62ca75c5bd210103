// This file smells on purpose: it was written to be short, not to be read.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <utility>

namespace tennis {

enum class Player { one, two };

class Game {
 public:
  Game() = default;
  Game(std::string a, std::string b) : n_{std::move(a), std::move(b)}, f_(1) {}
  void point_won_by(Player p);
  std::string call() const;
  std::optional<Player> winner() const;

 private:
  std::array<std::string, 2> n_;
  int f_ = 0, s_ = 0, d_ = 0;
};

}  // namespace tennis
