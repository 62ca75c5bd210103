#include <gtest/gtest.h>

#include "loan_examples.hpp"
#include "member_examples.hpp"

namespace library::step_check {
namespace {

TEST(PriceLimitCheck, TheLowerLimitWins) {
  fee_should_be({.kind = Kind::film, .due = 100, .price = 799}, 110, 799);
  fee_should_be({.kind = Kind::film, .due = 100, .price = 799}, 102, 200);
  fee_should_be({.kind = Kind::book, .due = 100, .price = 150}, 110, 150);
  fee_should_be({.kind = Kind::book, .due = 100, .price = 500}, 130, 500);
  fee_should_be({.kind = Kind::film, .due = 100, .price = 4000}, 130, 1500);
  fee_should_be({.kind = Kind::film, .due = 100, .price = 0}, 110, 0);
}

TEST(PriceLimitCheck, AChildPaysHalfOfTheLimitedFee) {
  const Loan film{.kind = Kind::film, .due = 100, .price = 799};
  should_owe(8, {film}, 110, 399);
  should_owe(8, {film, film}, 110, 798);
}

}  // namespace
}  // namespace library::step_check
