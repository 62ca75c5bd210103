#include "tennis_set.hpp"

namespace tennis {
namespace {

constexpr int games_to_win = 6;

}  // namespace

void Set::game_won_by(Player player) { games_.add(player); }

bool Set::is_over() const { return games_.higher() >= games_to_win && games_.higher() - games_.lower() >= 2; }

std::string Set::score() const { return games_.text(); }

}  // namespace tennis
