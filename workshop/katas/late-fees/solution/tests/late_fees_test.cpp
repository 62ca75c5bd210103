#include "late_fees.hpp"

#include <gtest/gtest.h>

#include <ostream>
#include <vector>

#include "database.hpp"
#include "records.hpp"

namespace library {
namespace {

constexpr Day today = 1000;
constexpr Member adult{.age = 40};
constexpr Member child{.age = 8};

Loan book_late_by(int days) { return {.kind = Kind::book, .due = today - days}; }

Loan film_late_by(int days) { return {.kind = Kind::film, .due = today - days}; }

Loan with_price(Loan loan, int price) {
  loan.price = price;
  return loan;
}

Loan returned_days_ago(Loan loan, int days) {
  loan.returned = today - days;
  return loan;
}

struct Example {
  const char* name;
  Loan loan;
  int fee;
};

using Examples = std::vector<Example>;

// PrintToStringParamName() uses this to give each row's test its name.
void PrintTo(const Example& example, std::ostream* out) { *out << example.name; }

class TheFee : public testing::TestWithParam<Example> {};

TEST_P(TheFee, FollowsTheRules) { EXPECT_EQ(fee_for(GetParam().loan, today), GetParam().fee); }

// Characterization tests: these numbers came from running the old code.
INSTANTIATE_TEST_SUITE_P(Book, TheFee,
                         testing::ValuesIn(Examples{
                             {"IsFreeOnItsDueDay", book_late_by(0), 0},
                             {"IsFreeForTwoMoreDays", book_late_by(2), 0},
                             {"PaysForEveryDayFromTheThird", book_late_by(3), 60},
                             {"Costs20ADayForTwoWeeks", book_late_by(14), 280},
                             {"Costs50ADayAfterThat", book_late_by(15), 330},
                             {"NeverCostsMoreThan1500", book_late_by(365), 1500},
                             {"CostsNoMoreOnceItIsBack", returned_days_ago(book_late_by(10), 5), 100},
                         }),
                         testing::PrintToStringParamName());

INSTANTIATE_TEST_SUITE_P(Film, TheFee,
                         testing::ValuesIn(Examples{
                             {"IsFreeOnItsDueDay", film_late_by(0), 0},
                             {"Costs100FromTheFirstDay", film_late_by(1), 100},
                             {"NeverCostsMoreThan1500", film_late_by(365), 1500},
                         }),
                         testing::PrintToStringParamName());

// The changes: each began with a failing test.
INSTANTIATE_TEST_SUITE_P(EarlyFilm, TheFee,
                         testing::ValuesIn(Examples{
                             {"IsFreeWhenItCameBackEarly", returned_days_ago(film_late_by(0), 3), 0},
                             {"IsFreeBeforeItsDueDay", film_late_by(-3), 0},
                         }),
                         testing::PrintToStringParamName());

INSTANTIATE_TEST_SUITE_P(Price, TheFee,
                         testing::ValuesIn(Examples{
                             {"LimitsTheFeeOfAFilm", with_price(film_late_by(10), 799), 799},
                             {"LimitsTheFeeOfABook", with_price(book_late_by(10), 150), 150},
                             {"DoesNotRaiseTheHighestFee", with_price(film_late_by(30), 4000), 1500},
                         }),
                         testing::PrintToStringParamName());

TEST(AmountOwed, IsZeroWithNoLoans) { EXPECT_EQ(amount_owed(adult, {}, today), 0); }

TEST(AmountOwed, AddsUpTheFees) {
  EXPECT_EQ(amount_owed(adult, {book_late_by(3), film_late_by(4)}, today), 460);
}

TEST(AmountOwed, IsZeroForATotalUnder100) { EXPECT_EQ(amount_owed(adult, {book_late_by(4)}, today), 0); }

TEST(AmountOwed, IsChargedFromATotalOf100) { EXPECT_EQ(amount_owed(adult, {book_late_by(5)}, today), 100); }

TEST(AmountOwed, IsHalfForAFilmAtTheAgeOf15) {
  EXPECT_EQ(amount_owed(Member{.age = 15}, {film_late_by(4)}, today), 200);
}

TEST(AmountOwed, IsTheFullFeeAtTheAgeOf16) {
  EXPECT_EQ(amount_owed(Member{.age = 16}, {film_late_by(4)}, today), 400);
}

TEST(AmountOwed, IsZeroWhenAChildsHalfIsUnder100) {
  EXPECT_EQ(amount_owed(child, {film_late_by(1)}, today), 0);
}

TEST(AmountOwed, IsNotLoweredByAnEarlyFilm) {
  const Loan early_film = returned_days_ago(film_late_by(0), 3);

  EXPECT_EQ(amount_owed(adult, {book_late_by(10), early_film}, today), 200);
}

TEST(AmountOwed, IsHalfThePriceRoundedDownForAChild) {
  EXPECT_EQ(amount_owed(child, {with_price(film_late_by(10), 799)}, today), 399);
}

TEST(AmountOwed, CountsOnlyTheFilmsOfAChild) {
  EXPECT_EQ(amount_owed(child, {book_late_by(10), film_late_by(4)}, today), 200);
}

TEST(AmountOwed, AsksTheRealDatabaseAboutAMemberId) { EXPECT_THROW(amount_owed(7), DatabaseError); }

}  // namespace
}  // namespace library
