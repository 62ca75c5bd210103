#pragma once

#include <functional>

#include "ports/journal.hpp"

namespace kata {

// The end of a journal, with amendments folded: as much of it as is enough, or else all. Most questions are
// about the last few runs, and so cost the same however long the journal is.
History latest_until(const Journal& journal, const std::function<bool(const History&)>& is_enough);

}  // namespace kata
