#include <gtest/gtest.h>

#include "loan_examples.hpp"
#include "member_examples.hpp"

namespace library::step_check {
namespace {

TEST(ChildrensBooksCheck, OnlyAChildsBooksAreFree) {
  should_owe(8, {book_due(100)}, 130, 0);
  should_owe(15, {book_due(100)}, 130, 0);
  should_owe(16, {book_due(100)}, 130, 1080);
  should_owe(8, {book_due(100), film_due(106)}, 110, 200);
}

}  // namespace
}  // namespace library::step_check
