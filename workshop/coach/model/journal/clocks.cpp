#include "model/journal/journal.hpp"

#include <algorithm>

namespace kata {
namespace {

struct Sighting {
  std::size_t laptop;
  Time time;
};

struct CauseAndEffect {
  Sighting cause;
  Sighting effect;
};

std::vector<CauseAndEffect> causes_in(const std::vector<History>& journals) {
  std::map<std::string, Sighting> by_commit;
  std::map<std::string, std::vector<Sighting>> passes_by_tree;
  for (std::size_t laptop = 0; laptop < journals.size(); ++laptop) {
    for (const Entry& entry : journals[laptop]) {
      by_commit.insert({entry.identity(), {laptop, entry.time}});
      if (entry.event == Event::pass) passes_by_tree[entry.tree].push_back({laptop, entry.time});
    }
  }
  std::vector<CauseAndEffect> links;
  for (std::size_t laptop = 0; laptop < journals.size(); ++laptop) {
    for (const Entry& entry : journals[laptop]) {
      for (const auto& seen : entry.after) {
        if (by_commit.contains(seen)) links.push_back({by_commit.at(seen), {laptop, entry.time}});
      }
      // A stored entry need not say what it had seen, but a take follows the one pass that had its files.
      const auto& passes = passes_by_tree[entry.tree];
      if (entry.event == Event::take && passes.size() == 1)
        links.push_back({passes.front(), {laptop, entry.time}});
    }
  }
  std::erase_if(links, [](const auto& link) { return link.cause.laptop == link.effect.laptop; });
  return links;
}

}  // namespace

Duration offset_shown_by(const Presence& presence, Time arrived) {
  const Duration behind = arrived - presence.time;
  return std::chrono::abs(behind) > 2 * longest_gap_for_comparing_clocks ? behind : Duration(0);
}

std::vector<Duration> clock_offsets_of(const std::vector<History>& journals, std::vector<Duration> measured) {
  std::vector<Duration> offsets = std::move(measured);
  const auto links = causes_in(journals);
  // Moving one clock can move the next, so there is a round for each.
  for (std::size_t round = 1; round < journals.size(); ++round) {
    for (const auto& [cause, effect] : links) {
      const Time earliest = cause.time + offsets[cause.laptop] + Duration(1);
      offsets[effect.laptop] = std::max(offsets[effect.laptop], earliest - effect.time);
    }
  }
  return offsets;
}

}  // namespace kata
