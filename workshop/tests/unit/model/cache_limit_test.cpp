#include "adapters/tools/cache.hpp"

#include "unit/vocabulary.hpp"

namespace kata {
namespace {

TEST(CacheLimit, DropsTheOldestUntilTheRestFit) {
  EXPECT_THAT(items_to_drop({{"old", 4, hours(2)}, {"new", 4, hours(1)}, {"oldest", 1, hours(3)}}, 8),
              ElementsAre("oldest"));
}

TEST(CacheLimit, SparesWhatMayBeInUseAndCountsIt) {
  EXPECT_THAT(items_to_drop({{"in use", 9, hours(2), true}, {"newer", 1, hours(1)}}, 8),
              ElementsAre("newer"));
}

}  // namespace
}  // namespace kata
