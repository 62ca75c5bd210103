// This file smells on purpose: a lookup table hides the rules.
#include "tennis_game.hpp"

#include <array>
#include <stdexcept>
#include <utility>

namespace tennis {
namespace {

struct Row {
  int next_one;
  int next_two;
  const char* text;
  const char* named_text;
};

// Pasted from scoring_v3_FINAL.xlsx. Add new rows at the END, or the numbers will be wrong.
constexpr std::array<Row, 20> table{{
    {1, 2, "Love-all", nullptr},                     // 0
    {3, 4, "Fifteen-Love", nullptr},                 // 1
    {4, 5, "Love-Fifteen", nullptr},                 // 2
    {6, 7, "Thirty-Love", nullptr},                  // 3
    {7, 8, "Fifteen-all", nullptr},                  // 4
    {8, 9, "Love-Thirty", nullptr},                  // 5
    {15, 10, "Forty-Love", nullptr},                 // 6
    {10, 11, "Thirty-Fifteen", nullptr},             // 7
    {11, 12, "Fifteen-Thirty", nullptr},             // 8
    {12, 16, "Love-Forty", nullptr},                 // 9
    {15, 13, "Forty-Fifteen", nullptr},              // 10
    {13, 14, "Thirty-all", nullptr},                 // 11
    {14, 16, "Fifteen-Forty", nullptr},              // 12
    {15, 17, "Forty-Thirty", nullptr},               // 13
    {17, 16, "Thirty-Forty", nullptr},               // 14
    {-1, -1, "Player 1 Won", "%1 Won"},              // 15
    {-1, -1, "Player 2 Won", "%2 Won"},              // 16
    {18, 19, "Deuce", nullptr},                      // 17
    {15, 17, "Advantage player 1", "Advantage %1"},  // 18
    {17, 16, "Advantage player 2", "Advantage %2"},  // 19
}};

}  // namespace

Game::Game(std::string name_one, std::string name_two) : names_{std::move(name_one), std::move(name_two)} {}

void Game::point_won_by(Player player) {
  const int next = player == Player::one ? table.at(row_).next_one : table.at(row_).next_two;
  if (next == -1) throw std::logic_error("the game is over");
  row_ = next;
}

std::string Game::call() const {
  const Row& row = table.at(row_);
  if (names_.empty() || row.named_text == nullptr) return row.text;
  std::string text = row.named_text;
  const auto marker = text.find('%');
  return text.replace(marker, 2, names_.at(text[marker + 1] - '1'));
}

std::optional<Player> Game::winner() const {
  if (row_ == 15) return Player::one;
  if (row_ == 16) return Player::two;
  return std::nullopt;
}

}  // namespace tennis
