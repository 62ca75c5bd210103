
#include "text/text.hpp"
#include "model/files/layout.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

TEST(Text, EscapeSequencesAreDisarmed) {
  EXPECT_EQ(printable("a\x1b[2J\xc2\x9b"
                      "é"),
            "a?[2J?é");
}

TEST(Text, WrapsAtBlanks) { EXPECT_EQ(wrapped("one two three", 8), (Strings{"one two", "three"})); }

TEST(Text, AWordWithABlankIsQuotedForTheShell) { EXPECT_EQ(shell_word("it's here"), R"('it'\''s here')"); }

class BadPairName : public testing::TestWithParam<const char*> {};

TEST_P(BadPairName, IsRefused) { EXPECT_FALSE(is_pair_name(GetParam())); }

INSTANTIATE_TEST_SUITE_P(Names, BadPairName,
                         testing::Values("", "-ab", "ab cd", "ab/cd", "..", "a\"b", "$(ls)", "a\x1b"));

TEST(BranchNames, HoldThePairAndTheExerciseWithoutItsSlashes) {
  EXPECT_EQ((Manifest{"tennis/match", "ab-cd"}.branch()), "pair/ab-cd/tennis-match");
}

TEST(BranchNames, OfOtherKindsNameNoPair) { EXPECT_EQ(pair_of_branch("starter/tennis"), unnamed_pair); }

TEST(WithoutColours, KeepsOnlyTheText) {
  EXPECT_EQ(without_colours("a \x1b[1;31mred\x1b[0m word"), "a red word");
}

TEST(WithoutColours, DropsAColourThatWasCutOff) { EXPECT_EQ(without_colours("red\x1b[0"), "red"); }

}  // namespace
}  // namespace kata
