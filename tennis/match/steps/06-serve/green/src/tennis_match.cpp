#include "tennis_match.hpp"

#include <stdexcept>

namespace tennis {

void Match::point_won_by(Player player) {
  if (winner_) throw std::logic_error("the match is over");

  if (set_.in_tiebreak()) {
    set_.tiebreak_point_won_by(player);
  } else {
    game_point_won_by(player);
  }
  if (set_.is_over()) set_won_by(player);
}

std::string Match::score() const {
  std::string line;
  for (const Set& set : finished_sets_) line += set.score() + " ";
  if (winner_) return line.substr(0, line.size() - 1);
  return line + set_.score();
}

std::string Match::call() const {
  if (winner_) return winner_ == Player::one ? "Player 1 Won" : "Player 2 Won";
  if (set_.in_tiebreak()) return set_.tiebreak().text();
  return game_.call();
}

Player Match::server() const { return games_played() % 2 == 0 ? Player::one : Player::two; }

std::optional<Player> Match::winner() const { return winner_; }

int Match::games_played() const { return games_in_finished_sets_ + set_.games_played(); }

int Match::sets_played() const { return sets_.total(); }

void Match::game_point_won_by(Player player) {
  game_.point_won_by(player);
  if (!game_.winner()) return;

  set_.game_won_by(player);
  game_ = Game();
}

void Match::set_won_by(Player player) {
  sets_.add(player);
  if (sets_.of(player) == 2) winner_ = player;

  finished_sets_.push_back(set_);
  games_in_finished_sets_ += set_.games_played();
  set_ = Set();
}

}  // namespace tennis
