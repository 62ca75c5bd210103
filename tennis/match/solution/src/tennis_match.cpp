#include "tennis_match.hpp"

#include <stdexcept>
#include <utility>

namespace tennis {
namespace {

SetFormat format_of(FinalSet final_set) {
  if (final_set == FinalSet::tiebreak10) return {.tiebreak_points = 10};
  if (final_set == FinalSet::tiebreak_at_12) return {.tiebreak_at = 12};
  if (final_set == FinalSet::advantage) return {.tiebreak_at = std::nullopt};
  if (final_set == FinalSet::match_tiebreak) return {.tiebreak_at = 0, .tiebreak_points = 10};
  return {};
}

Player opponent_of(Player player) { return player == Player::one ? Player::two : Player::one; }

Player server_after(int changes, Player first) { return changes % 2 == 0 ? first : opponent_of(first); }

// The serve changes after the first point, and then after every two.
int changes_of_serve_in(const Tally& tiebreak) { return (tiebreak.total() + 1) / 2; }

}  // namespace

Match::Match(Rules rules) : rules_(rules) {
  if (rules.best_of != 3 && rules.best_of != 5) {
    throw std::invalid_argument("a match is the best of 3 or 5 sets");
  }
}

Match::Match(Rules rules, std::string name_one, std::string name_two) : Match(rules) {
  names_ = Names{std::move(name_one), std::move(name_two)};
  game_ = new_game();
}

void Match::point_won_by(Player player) {
  if (winner()) throw std::logic_error("the match is over");

  if (current_set().in_tiebreak()) {
    current_set().tiebreak_point_won_by(player);
  } else {
    game_point_won_by(player);
  }
  if (current_set().is_over()) set_won_by(player);
}

std::string Match::score() const {
  std::string line;
  for (const Set& set : sets_) {
    if (!line.empty()) line += " ";
    line += set.score();
  }
  return line;
}

std::string Match::call() const {
  if (const auto player = winner()) return name_of(*player) + " Won";
  if (current_set().in_tiebreak()) return current_set().tiebreak().text();
  return game_.call();
}

Player Match::server() const {
  const Player opener = server_after(games_played(), rules_.first_server);
  if (current_set().in_tiebreak()) return server_after(changes_of_serve_in(current_set().tiebreak()), opener);
  return opener;
}

std::optional<Player> Match::winner() const {
  const int sets_to_win = rules_.best_of / 2 + 1;
  if (sets_won_.of(Player::one) == sets_to_win) return Player::one;
  if (sets_won_.of(Player::two) == sets_to_win) return Player::two;
  return std::nullopt;
}

int Match::games_played() const {
  int games = 0;
  for (const Set& set : sets_) games += set.games_played();
  return games;
}

int Match::sets_played() const { return sets_won_.total(); }

void Match::game_point_won_by(Player player) {
  const bool was_deciding_point = is_deciding_point();
  game_.point_won_by(player);
  if (!game_.winner() && !was_deciding_point) return;

  current_set().game_won_by(player);
  game_ = new_game();
}

void Match::set_won_by(Player player) {
  sets_won_.add(player);
  if (winner()) return;

  const bool final_set_is_next = sets_played() == rules_.best_of - 1;
  sets_.emplace_back(final_set_is_next ? format_of(rules_.final_set) : SetFormat());
}

// With no-ad scoring, the point after deuce wins the game.
bool Match::is_deciding_point() const { return rules_.no_ad && game_.call() == "Deuce"; }

Game Match::new_game() const { return names_ ? Game(names_->one, names_->two) : Game(); }

std::string Match::name_of(Player player) const {
  if (names_) return player == Player::one ? names_->one : names_->two;
  return player == Player::one ? "Player 1" : "Player 2";
}

}  // namespace tennis
