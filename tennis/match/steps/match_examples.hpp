// The words that the checks share. Each example is told and played from the same data, so the two agree.
#pragma once

#include <cctype>
#include <functional>
#include <initializer_list>
#include <ostream>
#include <string>
#include <vector>

#include "example.hpp"
#include "tennis_match.hpp"

namespace match_examples {

using tennis::Match;
using tennis::Player;

constexpr Player one = Player::one;
constexpr Player two = Player::two;

// An answer that a failure shows without quotation marks.
struct Words {
  std::string text;

  bool operator==(const Words&) const = default;
};

inline void PrintTo(const Words& words, std::ostream* out) { *out << words.text; }

inline Words words_for(Player player) { return {player == one ? "player 1" : "player 2"}; }

inline std::string counted(int count, const std::string& unit) {
  return std::to_string(count) + " " + unit + (count == 1 ? "" : "s");
}

// `count` times over, each of `winners` wins `points` points in a row.
struct Spell {
  std::string words;
  int count;
  std::vector<Player> winners;
  int points;
};

inline Spell won_by(Player player, int count, const std::string& unit, int points) {
  return {counted(count, unit) + " to " + words_for(player).text, count, {player}, points};
}

inline Spell points(Player player, int count) { return won_by(player, count, "point", 1); }
inline Spell games(Player player, int count) { return won_by(player, count, "game", 4); }
inline Spell sets(Player player, int count) { return won_by(player, count, "set", 24); }
inline Spell points_each(int count) { return {counted(count, "point") + " each", count, {one, two}, 1}; }
inline Spell games_each(int count) { return {counted(count, "game") + " each", count, {one, two}, 4}; }
inline Spell sets_each(int count) { return {counted(count, "set") + " each", count, {one, two}, 24}; }

struct Format {
  const char* words = "";
  Match (*new_match)() = [] { return Match(); };
};

struct Situation {
  std::string words;
  Match (*new_match)();
  std::vector<Player> point_winners;

  void play_on(Match& match) const {
    for (const Player player : point_winners) match.point_won_by(player);
  }
};

inline Situation after(const Format& format, std::initializer_list<Spell> spells) {
  std::string story;
  std::vector<Player> point_winners;
  for (const Spell& spell : spells) {
    story += (story.empty() ? "after " : ", then ") + spell.words;
    for (int time = 0; time < spell.count; ++time) {
      for (const Player player : spell.winners)
        point_winners.insert(point_winners.end(), spell.points, player);
    }
  }
  std::string words = format.words;
  words += (words.empty() ? "" : ", ") + (story.empty() ? "at the start" : story) + ", ";
  words[0] = static_cast<char>(std::toupper(words[0]));
  return {words, format.new_match, point_winners};
}

inline Situation after(std::initializer_list<Spell> spells) { return after(Format(), spells); }
inline Situation at_the_start(const Format& format = Format()) { return after(format, {}); }

inline void answer_should_be(const Situation& situation, const std::string& subject, const Words& expected,
                             const std::function<Words(Match&)>& ask) {
  example::should_be(situation.words + subject, expected, [&] {
    Match match = situation.new_match();
    situation.play_on(match);
    return ask(match);
  });
}

inline Words in_quotes(const std::string& text) { return {'"' + text + '"'}; }

inline void score_should_be(const Situation& situation, const std::string& score) {
  answer_should_be(situation, "the score", in_quotes(score),
                   [](Match& match) { return in_quotes(match.score()); });
}

inline void call_should_be(const Situation& situation, const std::string& call) {
  answer_should_be(situation, "the call", in_quotes(call),
                   [](Match& match) { return in_quotes(match.call()); });
}

}  // namespace match_examples
