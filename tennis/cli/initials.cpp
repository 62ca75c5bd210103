#include "initials.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>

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

char capital(char letter) { return static_cast<char>(std::toupper(static_cast<unsigned char>(letter))); }

std::set<char> letters_in(std::string_view text) {
  std::set<char> letters;
  for (const char letter : text) {
    if (std::isalpha(static_cast<unsigned char>(letter))) letters.insert(capital(letter));
  }
  return letters;
}

}  // namespace

std::optional<std::string> advice_on_initials(std::string_view line) {
  std::set<char> initials = initials_in(line);
  if (initials == std::set{'B'}) initials.insert('A');
  if (initials.size() != 2) return std::nullopt;

  return fmt::format("if {0} and {1} are the players, add --players {0},{1}", *initials.begin(),
                     *initials.rbegin());
}

bool are_initials_of(const Players& players, std::string_view letters) {
  std::set<char> initials;
  char previous = ' ';
  for (const char letter : players.one + " " + players.two) {
    if (previous == ' ') initials.insert(capital(letter));
    previous = letter;
  }
  return std::ranges::includes(initials, letters_in(letters));
}

bool could_be_initials(std::string_view letters, bool is_one_game) {
  const std::set<char> different = letters_in(letters);
  const bool has_a_divider = letters.find_first_of(";./") != std::string_view::npos;
  if (has_a_divider || different.size() > 2) return false;

  // Until the serve changes, S is always one player and R the other.
  const bool has_only_s_and_r = !different.contains('A') && !different.contains('D');
  return !(is_one_game && has_only_s_and_r);
}

}  // namespace tennis
