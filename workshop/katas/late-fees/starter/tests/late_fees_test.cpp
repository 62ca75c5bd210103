#include "late_fees.hpp"

#include <gtest/gtest.h>

#include "database.hpp"

namespace library {
namespace {

// This is all that a test can say about the code as it is.
TEST(AmountOwed, AsksTheRealDatabaseAboutAMemberId) { EXPECT_THROW(amount_owed(7), DatabaseError); }

}  // namespace
}  // namespace library
