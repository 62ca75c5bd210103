#include <gtest/gtest.h>

#include "loan_examples.hpp"
#include "member_examples.hpp"

namespace library::step_check {
namespace {

TEST(OneMemberCheck, AddsUpTheFees) {
  should_owe(40, {}, 103, 0);
  should_owe(40, {film_due(100)}, 103, 300);
  should_owe(40, {film_due(100), book_due(93)}, 103, 500);
  should_owe(40, {film_due(100), film_due(110)}, 200, 3000);
}

// A later step changes what children pay for books, so these are all films.
TEST(OneMemberCheck, AChildPaysHalf) {
  should_owe(8, {film_due(100)}, 104, 200);
  should_owe(15, {film_due(100)}, 104, 200);
  should_owe(16, {film_due(100)}, 104, 400);
  should_owe(8, {film_due(100)}, 200, 750);
}

TEST(OneMemberCheck, ASmallTotalIsNotCharged) {
  should_owe(40, {book_due(100)}, 104, 0);
  should_owe(40, {book_due(100)}, 105, 100);
  should_owe(40, {book_due(100), book_due(100)}, 103, 120);
  should_owe(8, {film_due(100)}, 101, 0);
}

TEST(OneMemberCheck, TheOldFunctionStays) { should_still_ask_the_database(); }

}  // namespace
}  // namespace library::step_check
