#include <gtest/gtest.h>

#include "loan_examples.hpp"
#include "member_examples.hpp"

namespace library::step_check {
namespace {

TEST(EarlyFilmsCheck, ALoanThatIsNotLateIsFree) {
  const Loan early_film{.kind = Kind::film, .due = 100, .returned = 97};
  fee_should_be(early_film, 110, 0);
  fee_should_be(film_due(100), 99, 0);
  should_owe(40, {book_due(100), early_film}, 110, 200);
}

}  // namespace
}  // namespace library::step_check
