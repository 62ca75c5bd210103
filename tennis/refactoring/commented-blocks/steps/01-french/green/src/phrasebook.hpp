#pragma once

#include <array>
#include <string>

namespace tennis {

enum class Language { english, french };

// The words around a player's name, or around their number if they have no name.
struct Phrase {
  std::string before;
  std::string title_if_unnamed;
  std::string after;
};

struct Phrasebook {
  std::array<std::string, 4> points;
  std::string all;
  std::string deuce;
  Phrase advantage;
  Phrase won;
};

const Phrasebook& phrasebook_for(Language language);

}  // namespace tennis
