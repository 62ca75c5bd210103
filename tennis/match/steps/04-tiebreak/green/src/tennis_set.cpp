#include "tennis_set.hpp"

namespace tennis {
namespace {

constexpr int games_to_win = 6;

}  // namespace

void Set::game_won_by(Player player) { games_.add(player); }

void Set::tiebreak_point_won_by(Player player) {
  tiebreak_.add(player);
  if (tiebreak_is_over()) game_won_by(player);
}

bool Set::in_tiebreak() const { return games_.of(Player::one) == 6 && games_.of(Player::two) == 6; }

bool Set::is_over() const {
  return (games_.higher() >= games_to_win && games_.higher() - games_.lower() >= 2) || tiebreak_is_over();
}

const Tally& Set::tiebreak() const { return tiebreak_; }

std::string Set::score() const {
  if (tiebreak_is_over()) return games_.text() + "(" + std::to_string(tiebreak_.lower()) + ")";
  return games_.text();
}

bool Set::tiebreak_is_over() const {
  return tiebreak_.higher() >= 7 && tiebreak_.higher() - tiebreak_.lower() >= 2;
}

}  // namespace tennis
