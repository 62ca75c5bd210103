#include <gtest/gtest.h>

#include "loan_examples.hpp"

namespace library::step_check {
namespace {

TEST(OneLoanCheck, ABookCostsWhatItDid) {
  fee_should_be(book_due(100), 110, 200);
  fee_should_be(book_due(100), 90, 0);
  fee_should_be(book_due(100), 102, 0);
  fee_should_be(book_due(100), 103, 60);
  fee_should_be(book_due(100), 114, 280);
  fee_should_be(book_due(100), 115, 330);
  fee_should_be(book_due(100), 138, 1480);
  fee_should_be(book_due(100), 139, 1500);
}

TEST(OneLoanCheck, AFilmCostsWhatItDid) {
  fee_should_be(film_due(200), 200, 0);
  fee_should_be(film_due(200), 201, 100);
  fee_should_be(film_due(200), 214, 1400);
  fee_should_be(film_due(200), 216, 1500);
}

TEST(OneLoanCheck, AReturnedItemCostsNoMore) {
  fee_should_be({.kind = Kind::book, .due = 100, .returned = 105}, 130, 100);
  fee_should_be({.kind = Kind::film, .due = 100, .returned = 102}, 130, 200);
}

TEST(OneLoanCheck, TheOldFunctionStays) { should_still_ask_the_database(); }

}  // namespace
}  // namespace library::step_check
