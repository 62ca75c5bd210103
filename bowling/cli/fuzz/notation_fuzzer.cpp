#include <cstdint>
#include <cstdlib>
#include <stdexcept>

#include "notation.hpp"
#include "score_sheet.hpp"
#include "scoring/typed_text.hpp"

// Any text is refused with std::invalid_argument, or is a game whose own marks read back as the same game.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  bowling::ScoreCard card;
  try {
    card = score_card(bowling::game_from(scoring::content_of({reinterpret_cast<const char*>(data), size})));
  } catch (const std::invalid_argument&) {
    return 0;
  }
  std::string marks;
  for (const auto& frame : card.frames) marks += frame.marks + " ";
  if (score_sheet(score_card(game_from(marks, bowling::Notation::marks))) != score_sheet(card)) std::abort();
  return 0;
}
