#include "scoring/line_reader.hpp"

#include <gmock/gmock.h>

#include "fakes/lines_in.hpp"
#include "scoring/typed_text.hpp"

namespace scoring {
namespace {

TEST(Reader, KnowsEveryLineEnd) {
  EXPECT_THAT(lines_in("a\nb\r\n\r\nc\rd", 100), testing::ElementsAre("a", "b", "", "c", "d"));
}

TEST(Reader, GoesOnAfterALineThatIsTooLong) {
  EXPECT_THAT(lines_in(std::string(longest_line + 1, 'x') + "\nb", 4096),
              testing::ElementsAre("too long", "b"));
}

TEST(TypedText, LosesItsByteOrderMarkAndComment) {
  EXPECT_EQ(content_of("\xEF\xBB\xBF"
                       "X 7/# Monday"),
            "X 7/");
}

TEST(TypedText, ASpreadsheetsEmptyRowIsBlank) { EXPECT_EQ(content_of(";;\"\";"), ""); }

TEST(TypedText, ASpreadsheetsErrorIsNoComment) { EXPECT_EQ(content_of("5,#DIV/0!,3"), "5,#DIV/0!,3"); }

}  // namespace
}  // namespace scoring
