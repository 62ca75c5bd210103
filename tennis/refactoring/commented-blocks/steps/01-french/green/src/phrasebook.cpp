#include "phrasebook.hpp"

namespace tennis {

const Phrasebook& phrasebook_for(Language language) {
  static const Phrasebook english{
      .points = {"Love", "Fifteen", "Thirty", "Forty"},
      .all = "all",
      .deuce = "Deuce",
      .advantage = {"Advantage ", "player", ""},
      .won = {"", "Player", " Won"},
  };
  static const Phrasebook french{
      .points = {"Zéro", "Quinze", "Trente", "Quarante"},
      .all = "partout",
      .deuce = "Égalité",
      .advantage = {"Avantage ", "joueur", ""},
      .won = {"Jeu ", "joueur", ""},
  };
  return language == Language::french ? french : english;
}

}  // namespace tennis
