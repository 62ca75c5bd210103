#include "notation.hpp"

#include <algorithm>
#include <stdexcept>

#include "marks.hpp"
#include "pins.hpp"
#include "readings.hpp"
#include "scoring/typed_text.hpp"
#include "tokens.hpp"

namespace bowling {
namespace {

// As in "10-7-3". In marks, a game of such frames ends with a miss.
bool has_hyphens_between_pins(std::string_view token) {
  for (int hyphens = 0;; ++hyphens) {
    const std::string_view pins = token.substr(0, token.find('-'));
    if (!is_integer(pins) || !is_one_roll(pins)) return false;
    if (pins == token) return hyphens >= 2;
    token.remove_prefix(pins.size() + 1);
  }
}

bool is_a_digit(char sign) { return sign >= '0' && sign <= '9'; }

// As in "8-2". In pins, a hyphen between two numbers cannot be a miss.
std::string with_blanks_between_pins(std::string_view text) {
  std::string spaced(text);
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    if (text[at] == '-' && is_a_digit(text[at - 1]) && is_a_digit(text[at + 1])) spaced[at] = ' ';
  }
  return spaced;
}

bool ends_within_a_frame(std::string_view pins) {
  const Tokens tokens = tokens_of(pins);
  if (!std::all_of(tokens.begin(), tokens.end(), is_integer) ||
      !std::all_of(tokens.begin(), tokens.end(), is_one_roll))
    return false;
  bool is_within = false;
  int frames = 0;
  for (const std::string_view roll : tokens) {
    is_within = !is_within && roll != "10";
    frames += is_within ? 0 : 1;
  }
  return is_within && frames < frames_in_a_game;
}

// A sheet leaves a cell empty after a strike. After any other first ball, it may be a miss or a slip.
void refuse_an_empty_cell_within_a_frame(std::string_view text) {
  constexpr std::size_t longest_game = 200;
  for (std::size_t at = 1; at < std::min(text.size(), longest_game); ++at) {
    const bool is_an_empty_cell =
        text[at] == text[at - 1] && (text[at] == ',' || text[at] == ';' || text[at] == '\t');
    if (is_an_empty_cell && ends_within_a_frame(text.substr(0, at)) && !tokens_of(text.substr(at)).empty())
      throw std::invalid_argument("the cell after roll " +
                                  std::to_string(tokens_of(text.substr(0, at)).size()) +
                                  " is empty: write 0 for a miss");
  }
}

// The habits of whoever wrote a line, which mostly tell whether its numbers are pins or marks.
class Handwriting {
 public:
  Handwriting(std::string_view text, const Tokens& tokens) : text_(text), tokens_(tokens) {}

  // One letter, such as the F of a foul, leaves pins as pins.
  bool is_plainly_pins() const {
    if (std::any_of(tokens_.begin(), tokens_.end(), is_decimal)) return true;
    if (could_be_ten_frames()) return false;
    return all(is_one_roll) && (tens() == 0 || (tens() > strikes() && !has_bars()));
  }

  bool is_plainly_marks() const {
    if (all(could_be_one_roll) || (tens() > 0 && !ten_is_one_and_a_miss())) return false;
    return !all(is_integer) || has_bars() || has_two_digit_frames();
  }

 private:
  bool all(bool (*is)(std::string_view)) const { return std::all_of(tokens_.begin(), tokens_.end(), is); }

  int count(std::string_view piece) const {
    int found = 0;
    for (auto at = text_.find(piece); at != std::string_view::npos; at = text_.find(piece, at + 1)) ++found;
    return found;
  }

  int tens() const { return count("10"); }
  int strikes() const { return count("X") + count("x"); }
  bool has_bars() const { return count("|") > 0; }

  // As in "X 90 10", where strikes are written X and misses 0.
  bool ten_is_one_and_a_miss() const { return strikes() >= tens() && count("0") > tens() && count("-") == 0; }

  // Ten 10s are an unfinished game of strikes, but in marks they are a whole game.
  bool could_be_ten_frames() const {
    return std::ssize(tokens_) == frames_in_a_game && tens() + strikes() == frames_in_a_game &&
           tokens_.back() == "10";
  }

  // As in "33 45 -1".
  bool has_two_digit_frames() const {
    return tokens_.size() > 1 && all([](std::string_view token) { return token.size() == 2; }) &&
           !all([](std::string_view token) { return token.front() == '-'; });
  }

  std::string_view text_;
  const Tokens& tokens_;
};

}  // namespace

Game game_from(std::string_view text, Notation notation) {
  refuse_an_empty_cell_within_a_frame(text);
  const auto list = scoring::inside_of_list(text);
  if (list) text = *list;
  const Tokens tokens = tokens_of(text);
  if (tokens.empty()) return {};
  const bool has_inner_brackets = list && text.find_first_of("[]") != std::string_view::npos;
  if (tokens.front() == "[" || has_inner_brackets) return game_from_bracketed_frames(tokens);
  if (notation == Notation::marks) return game_from_marks(tokens);
  const bool is_list_of_numbers = list && std::all_of(tokens.begin(), tokens.end(), is_integer);
  if (notation == Notation::pins) return game_from_pins(tokens_of(with_blanks_between_pins(text)));
  if (is_list_of_numbers) return game_from_pins(tokens);

  if (tokens.size() == 1 && has_hyphens_between_pins(tokens.front())) {
    throw std::invalid_argument(scoring::excerpt_of(tokens.front()) +
                                " could be pins between hyphens, or marks: add --as pins or --as marks");
  }

  const Handwriting handwriting(text, tokens);
  if (handwriting.is_plainly_pins()) return game_from_grouped_pins(text);
  if (has_joined_ten(tokens)) return game_with_joined_ten(text);
  if (handwriting.is_plainly_marks()) return game_from_marks(tokens);
  return game_from_pins_or_marks(text);
}

}  // namespace bowling
