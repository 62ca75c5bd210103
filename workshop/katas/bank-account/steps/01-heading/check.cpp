#include <gtest/gtest.h>

#include "example.hpp"
#include "statement_examples.hpp"

namespace bank::step_check {
namespace {

TEST(HeadingCheck, ANewAccountPrintsOnlyTheHeading) {
  statement_should_be("For the statement of a new account", {}, [](Branch&) {});
}

TEST(HeadingCheck, NothingIsPrintedUntilItIsAsked) {
  example::should("Before print_statement(), nothing should be printed",
                  [] { return Branch().printer.lines.empty(); });
}

}  // namespace
}  // namespace bank::step_check
