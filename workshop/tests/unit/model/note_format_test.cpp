#include <gmock/gmock.h>
#include "model/files/layout.hpp"

namespace kata {
namespace {

TEST(ANote, BeginsWithItsFormat) { EXPECT_EQ(as_a_note("3\n"), "format 1\n3\n"); }

TEST(ANote, GivesBackItsBody) { EXPECT_EQ(body_of_note(as_a_note("3\n")), "3\n"); }

TEST(ANote, HasNoBodyWhenItIsMissing) { EXPECT_EQ(body_of_note(""), ""); }

TEST(ANote, OfALaterFormatIsNotMisread) { EXPECT_EQ(body_of_note("format 2\nwas format 1\n3\n"), ""); }

}  // namespace
}  // namespace kata
