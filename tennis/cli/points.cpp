#include "points.hpp"

#include <algorithm>
#include <cctype>
#include <optional>
#include <stdexcept>
#include <string>

#include "initials.hpp"
#include "scoring/typed_text.hpp"
#include "unicode.hpp"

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

// The length of the ".0" or ".00" that the text begins with; else 0.
std::size_t zero_fraction_at(std::string_view text) {
  if (!text.starts_with(".0")) return 0;
  const std::string_view fraction = text.substr(0, text.find_first_not_of("0123456789", 1));
  return fraction.find_first_not_of('0', 1) == std::string_view::npos ? fraction.size() : 0;
}

// The length of a separator, or of what a spreadsheet adds to a whole number, as in "1.0" or "1E+00"; else 0.
std::size_t gap_at(std::string_view text) {
  constexpr std::string_view zero_exponent = "e+00";
  if (equal_but_for_case(text.substr(0, zero_exponent.size()), zero_exponent)) return zero_exponent.size();
  return std::max(scoring::separator_at(text), zero_fraction_at(text));
}

std::optional<Winner> numbered_at(std::string_view text) {
  const std::size_t prefix = text.size() > 1 && (text[0] == 'P' || text[0] == 'p') ? 1 : 0;
  if (text[prefix] != '1' && text[prefix] != '2') return std::nullopt;
  return Winner{text[prefix] == '1' ? Player::one : Player::two, prefix + 1};
}

// Names come first: Sara and Ada are spelt in the letters.
bool is_in_letters(std::string_view text, const Players& players) {
  if (text.find_first_not_of("SARDsard;./, \t\"'") != std::string_view::npos) return false;
  while (!text.empty()) {
    const auto winner = named_at(text, players);
    if (!winner && std::isalpha(text.front())) return true;
    text.remove_prefix(winner ? winner->length : 1);
  }
  return false;
}

bool is_capitalized(std::string_view word) {
  return word.size() > 1 && std::isupper(word[0]) && std::islower(word[1]);
}

// Otherwise one misspelt name, or a forgotten --players, would turn "Sara Ada" into seven points.
void refuse_names_among_letters(std::string_view text, const Players& players) {
  std::string_view capitalized;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find_first_of(";./, \t\"'"));
    const bool is_a_player =
        word.size() > 1 && (equal_but_for_case(word, players.one) || equal_but_for_case(word, players.two));
    if (is_a_player || (is_capitalized(word) && !capitalized.empty())) {
      throw std::invalid_argument(scoring::excerpt_of(is_a_player ? word : capitalized) +
                                  " could be a name or the letters S, A, R and D: for names, spell each as "
                                  "in --players; for letters, use capitals and put a blank after each");
    }
    if (is_capitalized(word)) capitalized = word;
    text.remove_prefix(std::min(word.size() + 1, text.size()));
  }
}

std::string advice_on(std::string_view line, const Players& players) {
  const bool are_initials_given = players.one.size() == 1 && players.two.size() == 1;
  const auto advice = are_initials_given ? std::nullopt : advice_on_initials(line);
  return advice.value_or("use 1 and 2, the names in --players, or only S, A, R and D; put # before a title");
}

class Scorekeeper {
 public:
  Scorekeeper(Match& match, const std::function<void(Player)>& on_point)
      : match_(match), on_point_(on_point) {}

  void read_winners(std::string_view line, const Players& players) {
    const bool names_could_be_numbers = numbered_at(players.one) || numbered_at(players.two);
    for (std::string_view text = line; !text.empty();) {
      auto winner = numbered_at(text);
      if (!winner || names_could_be_numbers) {
        if (const auto named = named_at(text, players)) winner = named;
      }
      const std::size_t length = winner ? winner->length : gap_at(text);
      if (length == 0)
        throw mistake(points_ + 1,
                      scoring::excerpt_of(text) + " names no player: " + advice_on(line, players));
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

// The line as it is compared with the normalized names, without a list's brackets.
std::string points_in(std::string_view line, const Players& names) {
  const std::string text = normalized(line);
  return named_at(text, names) ? text : std::string(scoring::inside_of_list(text).value_or(text));
}

}  // namespace

void play(std::string_view points, const Players& players, Match& match,
          const std::function<void(Player)>& on_point) {
  const Players names = normalized(players);
  const std::string text = points_in(points, names);

  Scorekeeper scorekeeper(match, on_point);
  if (is_in_letters(text, names)) {
    refuse_names_among_letters(text, names);
    scorekeeper.read_letters(text);
  } else {
    scorekeeper.read_winners(text, names);
  }
}

void play_a_line_of_a_file(std::string_view line, const std::optional<Players>& named, Match& match) {
  const Players names = normalized(named.value_or(Players()));
  bool is_one_game = true;
  play(line, names, match, [&](Player) { is_one_game = match.games_played() == 0; });

  const std::string text = points_in(line, names);
  if (!is_in_letters(text, names)) return;
  if (named ? are_initials_of(names, text) : could_be_initials(text, is_one_game)) {
    throw std::invalid_argument(
        "these could be the players' initials or the point-by-point letters: for initials, give both, as in "
        "--players S,R; for the letters, use --players P1,P2");
  }
}

}  // namespace tennis
