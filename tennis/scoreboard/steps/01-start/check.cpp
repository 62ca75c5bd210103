#include <gtest/gtest.h>

#include "court_examples.hpp"

namespace court_examples {
namespace {

TEST(StartCheck, ShowsNothingBeforeTheStart) {
  const Event no_start{"Before the start, ", [](Court&) {}};
  crowd_should_have(no_start, "what the display shows", &Crowd::sees, {});
}

TEST(StartCheck, ShowsLoveAllAtTheStart) {
  display_should_show(starting_with(the_start(), {}), "0-0 Love-all");
}

}  // namespace
}  // namespace court_examples
