#include "initials.hpp"

#include <fmt/format.h>

#include <cctype>
#include <set>
#include <stdexcept>

#include "scoring/typed_text.hpp"

namespace tennis {
namespace {

// In capitals. None when the line has anything but letters and separators, or a word such as "Bo".
std::set<char> initials_in(std::string_view line) {
  std::set<char> initials;
  bool follows_a_capital = false;
  while (!line.empty()) {
    const auto letter = static_cast<unsigned char>(line.front());
    const std::size_t separator = scoring::separator_at(line);
    if (separator == 0) {
      if (!std::isalpha(letter) || (follows_a_capital && std::islower(letter))) return {};
      initials.insert(static_cast<char>(std::toupper(letter)));
    }
    follows_a_capital = std::isupper(letter) != 0;
    line.remove_prefix(separator > 0 ? separator : 1);
  }
  return initials;
}

std::optional<std::string_view> meaning_of(char letter) {
  if (letter == 'S') return "points for the server";
  if (letter == 'R') return "points for the returner";
  return std::nullopt;
}

}  // namespace

std::optional<std::string> advice_on_initials(std::string_view line) {
  std::set<char> initials = initials_in(line);
  if (initials == std::set{'B'}) initials.insert('A');
  if (initials.size() != 2) return std::nullopt;

  std::string advice = fmt::format("if {0} and {1} are the players, add --players {0},{1}", *initials.begin(),
                                   *initials.rbegin());
  // Each line of a file is read alone, so this refusal is the only warning about those that were scored.
  for (const char initial : initials) {
    if (const auto meaning = meaning_of(initial))
      advice += fmt::format(": without it, a line of only {} is scored as {}", initial, *meaning);
  }
  return advice;
}

void refuse_a_lone_initial(std::string_view line) {
  const std::set<char> initials = initials_in(scoring::inside_of_list(line).value_or(line));
  if (initials != std::set{'A'} && initials != std::set{'D'}) return;
  throw std::invalid_argument(fmt::format(
      "{0} may be a player's initial: name both players, as in --players {0},B or --players Sue,Bob",
      *initials.begin()));
}

}  // namespace tennis
