#include "players.hpp"

#include <algorithm>
#include <cctype>
#include <stdexcept>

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
  if (!is_name(players.one) || !is_name(players.two) || equal_but_for_case(players.one, players.two)) {
    throw std::invalid_argument("--players takes two different names in plain text, as in --players Ann,Bob");
  }
  return players;
}

bool equal_but_for_case(std::string_view one, std::string_view other) {
  return std::equal(
      one.begin(), one.end(), other.begin(), other.end(),
      [](unsigned char left, unsigned char right) { return std::tolower(left) == std::tolower(right); });
}

}  // namespace tennis
