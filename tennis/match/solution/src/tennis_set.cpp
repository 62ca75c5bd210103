#include "tennis_set.hpp"

namespace tennis {
namespace {

constexpr int games_to_win = 6;

}  // namespace

Set::Set(SetFormat format) : format_(format) {}

void Set::game_won_by(Player player) { games_.add(player); }

void Set::tiebreak_point_won_by(Player player) {
  tiebreak_.add(player);
  if (tiebreak_is_over()) game_won_by(player);
}

bool Set::in_tiebreak() const {
  return games_.of(Player::one) == format_.tiebreak_at && games_.of(Player::two) == format_.tiebreak_at;
}

bool Set::is_over() const { return games_.is_won(games_to_win) || tiebreak_is_over(); }

int Set::games_played() const { return games_.total(); }

const Tally& Set::tiebreak() const { return tiebreak_; }

std::string Set::score() const {
  const bool is_match_tiebreak = format_.tiebreak_at == 0;
  if (is_match_tiebreak) return "[" + tiebreak_.text() + "]";
  if (tiebreak_is_over()) return games_.text() + "(" + std::to_string(tiebreak_.lower()) + ")";
  return games_.text();
}

bool Set::tiebreak_is_over() const { return tiebreak_.is_won(format_.tiebreak_points); }

}  // namespace tennis
