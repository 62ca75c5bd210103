#include "tennis_match.hpp"

namespace tennis {

void Match::point_won_by(Player /*player*/) {}

std::string Match::score() const { return "0-0"; }

}  // namespace tennis
