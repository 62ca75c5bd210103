#include "scoring/line_reader.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "scoring/typed_text.hpp"

namespace scoring {
namespace {

std::vector<std::string> lines_in(std::string_view text, std::size_t bytes_at_a_time) {
  LineReader reader([&] {
    const std::string_view piece = text.substr(0, bytes_at_a_time);
    text.remove_prefix(piece.size());
    return piece;
  });
  std::vector<std::string> lines;
  while (const auto line = reader.next()) lines.push_back(line->is_too_long ? "too long" : line->text);
  return lines;
}

TEST(Reader, KnowsEveryLineEnd) {
  EXPECT_THAT(lines_in("a\nb\r\n\r\nc\rd", 100), testing::ElementsAre("a", "b", "", "c", "d"));
}

TEST(Reader, GoesOnAfterALineThatIsTooLong) {
  EXPECT_THAT(lines_in(std::string(longest_line + 1, 'x') + "\nb", 4096),
              testing::ElementsAre("too long", "b"));
}

RC_GTEST_PROP(ReaderProperty, LinesDoNotDependOnHowTheBytesArrive, ()) {
  const auto text = *rc::gen::container<std::string>(rc::gen::element('a', '\r', '\n'));

  RC_ASSERT(lines_in(text, *rc::gen::inRange(1, 5)) == lines_in(text, 1000));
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
