// This file smells on purpose: it was written to be short, not to be read.
#include "tennis_game.hpp"

#include <stdexcept>

namespace tennis {

using S = std::string;

void Game::point_won_by(Player p) { winner() ? throw std::logic_error("over") : s_++, d_ += 1 - 2 * int(p); }

std::optional<Player> Game::winner() const {
  return d_ * d_ > 3 && s_ + d_ * (d_ < 0 ? -1 : 1) > 7 ? std::optional(Player(d_ < 0)) : std::nullopt;
}

// no ifs!
S Game::call() const {
  auto t = [](int x) { return S(&"Love\0\0\0\0Fifteen\0Thirty\0\0Forty"[x * 4]); };
  bool w = !!winner(), l = d_ < 0;
  S n = f_ ? n_[l] : "pP"[w] + S("layer ") + char(49 + l);
  return w        ? n + " Won"
         : s_ > 5 ? d_ ? "Advantage " + n : "Deuce"
                  : t(s_ + d_) + '-' + (d_ ? t(s_ - d_) : "all");
}

}  // namespace tennis
