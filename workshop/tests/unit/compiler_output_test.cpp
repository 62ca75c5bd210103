#include "system/compiler_output.hpp"

#include <gmock/gmock.h>

namespace kata {
namespace {

using testing::StartsWith;

TEST(CompilerOutput, AnErrorHasItsPlaceAndMessage) {
  const Failure error = errors_in("src/a.cpp:3:7: error: expected ';'\n  int x\n      ^\n").at(0);

  EXPECT_EQ(place_of(error) + " " + error.message, "src/a.cpp:3 expected ';'");
}

TEST(CompilerOutput, ClangsErrorInATemplateIsPlacedInThePairsCode) {
  const auto errors = errors_in(
      "/usr/include/gtest.h:9:1: error: invalid operands\ntests/a.cpp:12:3: note: in instantiation of\n");

  EXPECT_EQ(place_of(errors.at(0)), "tests/a.cpp:12");
}

TEST(CompilerOutput, GccsErrorInATemplateIsPlacedInThePairsCode) {
  const auto errors =
      errors_in("tests/a.cpp:12:3:   required from here\n/usr/include/gtest.h:9:1: error: no match\n");

  EXPECT_EQ(place_of(errors.at(0)), "tests/a.cpp:12");
}

TEST(CompilerOutput, AMissingBodyIsSaidInPlainWords) {
  EXPECT_THAT(link_error_in("a.cpp:(.text+0x1): undefined reference to `Game::score()'").message,
              StartsWith("Game::score() is declared but not defined"));
}

TEST(CompilerOutput, ASecondBodyIsSaidInPlainWords) {
  EXPECT_THAT(link_error_in("mold: error: duplicate symbol: a.o: b.o: twice()").message,
              StartsWith("twice() is defined twice"));
}

}  // namespace
}  // namespace kata
