#include "fakes/history_builder.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

TEST(ASafePoint, IsNoGreenWhoseCheckOfBehaviourHasNotEnded) {
  HistoryBuilder journal{"a"};
  journal.record(green_run());
  journal.record(green_run());
  journal.history.back().is_unchecked = true;
  const int last = journal.history.back().status.number;
  EXPECT_EQ(safe_point(journal.history)->status.number, last - 1);

  journal.history.push_back({.event = Event::step, .code = journal.history.back().code});

  EXPECT_EQ(safe_point(with_amendments_folded(journal.history))->status.number, last);
}

}  // namespace
}  // namespace kata
