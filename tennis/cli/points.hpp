#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "players.hpp"
#include "tennis_match.hpp"

namespace tennis {

// Plays points that name their winners ("1121", "[P1, P2]", "Ann Bob") or use the point-by-point letters
// ("SRAS;"). `on_point` may throw std::logic_error to refuse one. Throws std::invalid_argument, naming the
// point.
void play(std::string_view points, const Players& players, Match& match,
          const std::function<void(Player)>& on_point = {});

// As play(), but it also refuses letters that could be the players' initials: a file does not say which it
// has.
void play_a_line_of_a_file(std::string_view line, const std::optional<Players>& named, Match& match);

}  // namespace tennis
