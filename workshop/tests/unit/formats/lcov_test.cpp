#include <gmock/gmock.h>
#include "adapters/tools/measuring.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

TEST(Lcov, ALineThatRanWithABranchThatDidNotIsPartlyCovered) {
  const Coverage coverage =
      coverage_in_lcov("SF:a.cpp\nDA:1,4\nDA:2,0\nBRDA:1,0,0,4\nBRDA:1,0,1,0\nBRDA:1,0,2,0\nBRDA:2,0,0,-\n");

  EXPECT_EQ(coverage.branches.value().of, 4);
  EXPECT_THAT(coverage.partly_covered, ElementsAre(testing::Field(&Failure::line, 1)));
}

TEST(Lcov, CodeWithoutBranchesDiffersFromBranchesThatWereNotCounted) {
  EXPECT_TRUE(coverage_in_lcov("SF:a.cpp\nDA:1,4\nBRF:0\n").branches);
  EXPECT_FALSE(coverage_in_lcov("SF:a.cpp\nDA:1,4\n").branches);
}

}  // namespace
}  // namespace kata
