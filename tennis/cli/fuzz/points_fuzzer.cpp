#include <cstdint>
#include <cstdlib>
#include <stdexcept>

#include "points.hpp"
#include "scoreboard.hpp"

// Any text is refused with std::invalid_argument, or is a match whose winners read back as the same match.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  const tennis::Rules rules{.no_ad = data[0] >= 128, .final_set = static_cast<tennis::FinalSet>(data[0] % 5)};
  const tennis::Players players{"Ada", "Adas"};
  tennis::Match match(rules);
  std::string winners;
  try {
    play({reinterpret_cast<const char*>(data) + 1, size - 1}, players, match,
         [&](tennis::Player player) { winners += player == tennis::Player::one ? '1' : '2'; });
  } catch (const std::invalid_argument&) {
    return 0;
  }
  tennis::Match replayed(rules);
  play(winners, players, replayed);
  if (scoreboard(replayed, players) != scoreboard(match, players)) std::abort();
  return 0;
}
