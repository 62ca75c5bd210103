#include "tennis_game.hpp"

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <utility>

namespace tennis {
namespace {

constexpr int points_for_deuce = 3;
constexpr int points_to_win = 4;
constexpr int lead_to_win = 2;

std::size_t index_of(Player player) { return player == Player::one ? 0 : 1; }

Player opponent_of(Player player) { return player == Player::one ? Player::two : Player::one; }

std::string word_for(int points) {
  constexpr std::array words{"Love", "Fifteen", "Thirty", "Forty"};
  return words.at(points);
}

}  // namespace

Game::Game(std::string name_one, std::string name_two)
    : sides_{Side{.name = std::move(name_one)}, Side{.name = std::move(name_two)}} {}

void Game::point_won_by(Player player) {
  if (winner()) throw std::logic_error("the game is over");
  ++side(player).points;
}

std::string Game::call(Player server) const {
  if (const auto player = winner()) return name_of(*player, "Player") + " Won";
  return has_reached_deuce() ? call_from_deuce_on() : call_below_deuce(server);
}

std::optional<Player> Game::winner() const {
  const auto player = leader();
  if (player && side(*player).points >= points_to_win && lead_of(*player) >= lead_to_win) return player;
  return std::nullopt;
}

Game::Side& Game::side(Player player) { return sides_.at(index_of(player)); }

const Game::Side& Game::side(Player player) const { return sides_.at(index_of(player)); }

int Game::lead_of(Player player) const { return side(player).points - side(opponent_of(player)).points; }

std::optional<Player> Game::leader() const {
  for (const Player player : {Player::one, Player::two}) {
    if (lead_of(player) > 0) return player;
  }
  return std::nullopt;
}

bool Game::has_reached_deuce() const {
  return std::min(side(Player::one).points, side(Player::two).points) >= points_for_deuce;
}

std::string Game::call_below_deuce(Player server) const {
  if (!leader()) return word_for(side(server).points) + "-all";
  return word_for(side(server).points) + "-" + word_for(side(opponent_of(server)).points);
}

std::string Game::call_from_deuce_on() const {
  if (const auto player = leader()) return "Advantage " + name_of(*player, "player");
  return "Deuce";
}

std::string Game::name_of(Player player, const std::string& title_if_unnamed) const {
  return side(player).name.value_or(title_if_unnamed + " " + std::to_string(index_of(player) + 1));
}

}  // namespace tennis
