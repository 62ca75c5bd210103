#include <gtest/gtest.h>

#include <functional>
#include <string>

#include "example.hpp"
#include "played_points.hpp"

namespace tennis::step_check {
namespace {

// Not example::should_be, which would show an accent as two escaped bytes.
void should_say(const std::string& subject, const std::string& call,
                const std::function<std::string()>& say) {
  example::try_out(subject + " should be \"" + call + "\"", [&] {
    const std::string said = say();
    return said == call ? "" : "and is \"" + said + "\"";
  });
}

void french_call_should_be(const std::string& points, const std::string& call) {
  should_say(at(points) + " the French call", call, [&] { return after(points).call(Language::french); });
}

TEST(Check, CallsThePointsInFrench) {
  french_call_should_be("1", "Quinze-Zéro");
  french_call_should_be("11222", "Trente-Quarante");
}

TEST(Check, CallsLevelScoresInFrench) {
  french_call_should_be("", "Zéro-partout");
  french_call_should_be("1122", "Trente-partout");
  french_call_should_be("111222", "Égalité");
  french_call_should_be("11122212", "Égalité");
}

TEST(Check, CallsTheAdvantageAndTheWinnerInFrench) {
  french_call_should_be("1112221", "Avantage joueur 1");
  french_call_should_be("2222", "Jeu joueur 2");
}

TEST(Check, NeverAltersAName) {
  should_say(R"(At 3-4 between "Ann" and "Love" the French call)", "Avantage Love",
             [] { return after("1112222", Game("Ann", "Love")).call(Language::french); });
  should_say(R"(At 4-0 between "player 1" and "Bob" the French call)", "Jeu player 1",
             [] { return after("1111", Game("player 1", "Bob")).call(Language::french); });
}

TEST(Check, OneGameCanBeCalledInBothLanguages) {
  should_say("At 1-0 one game's calls in French, in English and with no language",
             "Quinze-Zéro, Fifteen-Love, Fifteen-Love", [] {
               const Game game = after("1");
               const std::string french = game.call(Language::french);
               const std::string english = game.call(Language::english);
               return french + ", " + english + ", " + game.call();
             });
}

}  // namespace
}  // namespace tennis::step_check
