#include "tennis_match.hpp"

#include <stdexcept>
#include <utility>

namespace tennis {
namespace {

Player opponent_of(Player player) { return player == Player::one ? Player::two : Player::one; }

Player server_after(int changes, Player first) { return changes % 2 == 0 ? first : opponent_of(first); }

}  // namespace

Match::Match(Rules rules) : rules_(rules) {
  if (rules.best_of != 3 && rules.best_of != 5) {
    throw std::invalid_argument("a match is the best of 3 or 5 sets");
  }
}

Match::Match(Rules rules, std::string name_one, std::string name_two) : Match(rules) {
  name_one_ = std::move(name_one);
  name_two_ = std::move(name_two);
  new_game_ = Game(name_one_, name_two_);
  game_ = new_game_;
}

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
  if (winner_) return (winner_ == Player::one ? name_one_ : name_two_) + " Won";
  if (set_.in_tiebreak()) return set_.tiebreak().text();
  return game_.call();
}

Player Match::server() const {
  const Player opener = server_after(games_played(), rules_.first_server);
  // In a tiebreak the serve changes after the first point, and then after every two.
  const int changes_in_tiebreak = (set_.tiebreak().total() + 1) / 2;
  return server_after(changes_in_tiebreak, opener);
}

std::optional<Player> Match::winner() const { return winner_; }

int Match::games_played() const { return games_in_finished_sets_ + set_.games_played(); }

int Match::sets_played() const { return sets_.total(); }

void Match::game_point_won_by(Player player) {
  game_.point_won_by(player);
  if (!game_.winner()) return;

  set_.game_won_by(player);
  game_ = new_game_;
}

void Match::set_won_by(Player player) {
  sets_.add(player);
  if (sets_.of(player) > rules_.best_of / 2) winner_ = player;

  finished_sets_.push_back(set_);
  games_in_finished_sets_ += set_.games_played();
  set_ = Set();
}

}  // namespace tennis
