#include "notation.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include "marks.hpp"
#include "scoring/typed_text.hpp"

namespace bowling {
namespace {

// Brackets are tokens of their own.
Tokens tokens_of(std::string_view text) {
  const auto divider_at = [&](std::size_t at) {
    return text[at] == '|' ? 1 : scoring::separator_at(text.substr(at));
  };
  const auto is_bracket = [&](std::size_t at) { return text[at] == '[' || text[at] == ']'; };
  Tokens tokens;
  while (!text.empty()) {
    std::size_t length = 0;
    while (length < text.size() && divider_at(length) == 0 && !is_bracket(length)) ++length;
    if (is_bracket(0)) length = 1;
    if (length > 0) tokens.push_back(text.substr(0, length));
    text.remove_prefix(length > 0 ? length : divider_at(0));
  }
  return tokens;
}

std::optional<int> number_in(std::string_view token) {
  int number = 0;
  const auto [end, error] = std::from_chars(token.data(), token.data() + token.size(), number);
  return error == std::errc() && end == token.data() + token.size() ? std::optional(number) : std::nullopt;
}

void roll_pins(std::string_view token, Bowler& bowler) {
  const auto pins = number_in(token);
  if (!pins) throw bowler.mistake(scoring::excerpt_of(token) + " is not a number of pins");
  bowler.roll(*pins);
}

Game game_from_pins(const Tokens& tokens) {
  Bowler bowler;
  for (const auto token : tokens) roll_pins(token, bowler);
  return bowler.game();
}

void roll_frame(const Tokens& frame, Bowler& bowler) {
  if (bowler.is_second_ball() && !bowler.is_in_last_frame())
    throw bowler.mistake("the frame lacks its second ball");
  if (frame.empty()) throw bowler.mistake("the frame is empty");
  roll_pins(frame.front(), bowler);
  for (std::size_t at = 1; at < frame.size(); ++at) {
    const bool is_frame_over = !bowler.is_second_ball() && !bowler.is_in_last_frame();
    if (is_frame_over && frame == Tokens{"10", "0"}) return;
    if (is_frame_over) throw bowler.mistake("the frame has too many rolls");
    roll_pins(frame[at], bowler);
  }
}

Game game_from_array(const Tokens& tokens) {
  Bowler bowler;
  const auto malformed = [&] {
    return bowler.mistake("the brackets do not match: write frames as [[1,9],[10]]");
  };
  if (tokens.size() < 2 || tokens.back() != "]") throw malformed();
  const Tokens inside(tokens.begin() + 1, tokens.end() - 1);
  if (inside.empty() || inside.front() != "[") return game_from_pins(inside);

  for (auto open = inside.begin(); open != inside.end();) {
    const auto close = std::find(open, inside.end(), "]");
    if (*open != "[" || close == inside.end()) throw malformed();
    roll_frame({open + 1, close}, bowler);
    open = close + 1;
  }
  return bowler.game();
}

bool is_numeral(std::string_view token) {
  if (token.size() > 1 && token.front() == '-') token.remove_prefix(1);
  return token.find_first_not_of("0123456789") == std::string_view::npos;
}

bool is_pin_count(std::string_view token) { return token.size() == 1 || token == "10"; }

// Numbers alone are pins, unless they are plainly frames such as "33 45 -1".
Notation notation_of(const Tokens& tokens, bool has_frame_bars) {
  const auto all = [&](auto is) { return std::all_of(tokens.begin(), tokens.end(), is); };
  if (!all(is_numeral)) return Notation::marks;
  if (all(is_pin_count) && !has_frame_bars) return Notation::pins;
  if (has_frame_bars && !all(is_pin_count)) return Notation::marks;
  const bool are_frames = all([](auto token) { return token.size() == 2 && token != "10"; });
  if (are_frames && tokens.size() > 1 && !all([](auto token) { return token.front() == '-'; }))
    return Notation::marks;

  const auto doubtful =
      has_frame_bars ? tokens.begin() : std::find_if_not(tokens.begin(), tokens.end(), is_pin_count);
  throw std::invalid_argument(
      "roll " + std::to_string(doubtful - tokens.begin() + 1) + ": " + scoring::excerpt_of(*doubtful) +
      " could be pins or marks: a roll is 0 to 10 pins; say which with --as pins or --as marks");
}

}  // namespace

Game game_from(std::string_view text, Notation notation) {
  const Tokens tokens = tokens_of(text);
  if (tokens.empty()) return {};
  if (tokens.front() == "[" && notation != Notation::marks) return game_from_array(tokens);
  if (notation == Notation::detect) notation = notation_of(tokens, text.find('|') != std::string_view::npos);
  return notation == Notation::pins ? game_from_pins(tokens) : game_from_marks(tokens);
}

}  // namespace bowling
