#include "points.hpp"

#include <optional>
#include <stdexcept>

#include "scoring/typed_text.hpp"

namespace tennis {
namespace {

struct Winner {
  Player player;
  std::size_t length;
};

std::optional<Winner> named_at(std::string_view text, const Players& players) {
  std::optional<Winner> longest;
  for (const Player player : {Player::one, Player::two}) {
    const std::string& name = players.name_of(player);
    const bool is_longer = !longest || name.size() > longest->length;
    if (is_longer && equal_but_for_case(text.substr(0, name.size()), name)) longest = {player, name.size()};
  }
  return longest;
}

std::optional<Winner> numbered_at(std::string_view text) {
  const std::size_t prefix = text.size() > 1 && (text[0] == 'P' || text[0] == 'p') ? 1 : 0;
  if (text[prefix] != '1' && text[prefix] != '2') return std::nullopt;
  return Winner{text[prefix] == '1' ? Player::one : Player::two, prefix + 1};
}

// Names come first: Sara and Ada are spelt in the letters.
bool is_in_letters(std::string_view text, const Players& players) {
  if (text.find_first_not_of("SARDsard;./, \t\"") != std::string_view::npos) return false;
  while (!text.empty()) {
    const auto winner = named_at(text, players);
    const std::size_t length = winner ? winner->length : scoring::separator_at(text);
    if (length == 0) return true;
    text.remove_prefix(length);
  }
  return false;
}

class Scorekeeper {
 public:
  Scorekeeper(Match& match, const std::function<void(Player)>& on_point)
      : match_(match), on_point_(on_point) {}

  void read_winners(std::string_view text, const Players& players) {
    const bool names_could_be_numbers = numbered_at(players.one) || numbered_at(players.two);
    while (!text.empty()) {
      auto winner = numbered_at(text);
      if (!winner || names_could_be_numbers) {
        if (const auto named = named_at(text, players)) winner = named;
      }
      const std::size_t length = winner ? winner->length : scoring::separator_at(text);
      if (length == 0) {
        throw mistake(points_ + 1, scoring::excerpt_of(text) +
                                       " names no player: use 1 and 2, the names in --players, or only S, A, "
                                       "R and D; put # before a title");
      }
      if (winner) point_won_by(winner->player);
      text.remove_prefix(length);
    }
  }

  void read_letters(std::string_view text) {
    Standing before = standing();
    for (const char letter : text) {
      if (std::string_view("SARDsard").find(letter) == std::string_view::npos) {
        check_divider(letter, before);
        continue;
      }
      before = standing();
      const bool server_won = std::string_view("SAsa").find(letter) != std::string_view::npos;
      point_won_by(server_won == (before.server == Player::one) ? Player::one : Player::two);
    }
  }

 private:
  struct Standing {
    int games;
    int sets;
    Player server;
  };

  Standing standing() const { return {match_.games_played(), match_.sets_played(), match_.server()}; }

  // A divider in the wrong place means that the match was played by other rules than ours.
  void check_divider(char divider, const Standing& before_last_point) const {
    const Standing now = standing();
    const std::string remedy = ": check the points, and --best-of, --final-set and --no-ad";
    if (divider == ';' && now.games == before_last_point.games)
      throw mistake(points_, "';' follows it, but no game ended" + remedy);
    if (divider == '.' && now.sets == before_last_point.sets)
      throw mistake(points_, "'.' follows it, but no set ended" + remedy);
    if (divider == '/' && now.server == before_last_point.server && now.games == before_last_point.games) {
      throw mistake(points_, "'/' follows it, but the serve did not change" + remedy);
    }
  }

  void point_won_by(Player player) {
    ++points_;
    try {
      if (on_point_) on_point_(player);
      match_.point_won_by(player);
    } catch (const std::logic_error& refusal) {
      throw mistake(points_,
                    refusal.what() + std::string(match_.winner() ? ": check --best-of and --final-set" : ""));
    }
  }

  static std::invalid_argument mistake(int point, const std::string& problem) {
    return std::invalid_argument("point " + std::to_string(point) + ": " + problem);
  }

  Match& match_;
  const std::function<void(Player)>& on_point_;
  int points_ = 0;
};

}  // namespace

void play(std::string_view points, const Players& players, Match& match,
          const std::function<void(Player)>& on_point) {
  Scorekeeper scorekeeper(match, on_point);
  is_in_letters(points, players) ? scorekeeper.read_letters(points)
                                 : scorekeeper.read_winners(points, players);
}

}  // namespace tennis
