#include "workspace/workspace.hpp"

namespace kata {

History latest_until(const Journal& journal, const std::function<bool(const History&)>& is_enough) {
  for (int most = 2 * Workspace::recent;; most *= 8) {
    const History entries = journal.latest(most);
    History history = with_amendments_folded(entries);
    // Damaged entries are left out, so a few less than were asked for is not yet the beginning.
    if (is_enough(history) || std::ssize(entries) < most / 2) return history;
  }
}

}  // namespace kata
