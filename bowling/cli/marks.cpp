#include "marks.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "scoring/typed_text.hpp"

namespace bowling {
namespace {

bool take(std::string_view& text, std::string_view beginning) {
  if (!text.starts_with(beginning)) return false;
  text.remove_prefix(beginning.size());
  return true;
}

// Takes one roll's mark off the text, as 'X', '/' or a digit; or nothing, and returns '?'.
char take_mark(std::string_view& text) {
  constexpr std::array splits{"①", "②", "③", "④", "⑤", "⑥", "⑦", "⑧", "⑨"};
  for (std::size_t at = 0; at < splits.size(); ++at) {
    if (take(text, splits.at(at))) return static_cast<char>('1' + at);
  }
  for (const char* miss : {"-", "–", "−", "G", "g", "F", "f"}) {
    if (take(text, miss)) return '0';
  }
  if (take(text, "X") || take(text, "x")) return 'X';
  if (take(text, "/")) return '/';

  const char digit = text.front();
  if (digit < '0' || digit > '9') return '?';
  text.remove_prefix(1);
  if (!take(text, "S")) take(text, "s");
  return digit;
}

bool is_one_mark(std::string_view token) {
  take_mark(token);
  return token.empty();
}

int pins_of(char mark, const Bowler& bowler) {
  if (mark == '/' && !bowler.is_second_ball())
    throw bowler.mistake("a spare needs a first ball before its /");
  if (mark == 'X' && bowler.is_second_ball())
    throw bowler.mistake("a second ball is never a strike: a spare is written /");
  return mark == 'X' || mark == '/' ? bowler.game().pins_standing() : mark - '0';
}

}  // namespace

Game game_from_marks(const Tokens& tokens) {
  const bool tokens_are_frames = !std::all_of(tokens.begin(), tokens.end(), is_one_mark);
  Bowler bowler;
  for (std::string_view token : tokens) {
    if (tokens_are_frames && bowler.is_second_ball() && !bowler.is_in_last_frame()) {
      throw bowler.mistake("the frame lacks its second ball: write - for no pins");
    }
    while (!token.empty()) {
      const char mark = take_mark(token);
      if (mark == '?')
        throw bowler.mistake(scoring::excerpt_of(token) +
                             " is not a mark: use X, /, - and digits, and # before a title");
      bowler.roll(pins_of(mark, bowler));
    }
  }
  return bowler.game();
}

}  // namespace bowling
