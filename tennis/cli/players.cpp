#include "players.hpp"

#include <algorithm>
#include <cctype>
#include <stdexcept>

#include "unicode.hpp"

namespace tennis {
namespace {

std::string without_blanks_around(std::string_view text) {
  const auto begin = text.find_first_not_of(' ');
  return begin == std::string_view::npos
             ? ""
             : std::string(text.substr(begin, text.find_last_not_of(' ') + 1 - begin));
}

bool is_name(const std::string& name) {
  return !name.empty() && std::none_of(name.begin(), name.end(), [](unsigned char letter) {
    return std::iscntrl(letter) || letter == ',';
  });
}

}  // namespace

Players players_from(std::string_view text) {
  const auto comma = std::min(text.find(','), text.size());
  Players players{without_blanks_around(text.substr(0, comma)),
                  without_blanks_around(text.substr(std::min(comma + 1, text.size())))};
  const auto [one, two] = normalized(players);
  if (!is_name(one) || !is_name(two) || equal_but_for_case(one, two)) {
    throw std::invalid_argument("--players takes two different names in plain text, as in --players Ann,Bob");
  }
  return players;
}

Players normalized(const Players& players) { return {normalized(players.one), normalized(players.two)}; }

}  // namespace tennis
