#include <gmock/gmock.h>
#include "model/source/source.hpp"

namespace kata {
namespace {

TEST(SourceText, CommentsAndLiteralsBecomeBlanks) {
  EXPECT_EQ(without_comments_and_literals("a \"}\\\"\" '{' 1'000 /* {\n */ R\"x()\")x\" b // }\nc"),
            "a           1'000     \n    R         b     \nc");
}

TEST(Braces, ThatMatchAreNoMistake) { EXPECT_FALSE(unmatched_brace_in("void f() {\n  g(\"{\");\n}\n")); }

TEST(Braces, AnInnerBlockThatIsNotClosedIsFoundByTheIndentation) {
  EXPECT_EQ(unmatched_brace_in("namespace a {\nvoid f() {\n  if (b &&\n      c) {\n    g();\n  h();\n}\n}\n")
                .value()
                .line,
            4);
}

TEST(Braces, AFunctionThatIsNotClosedIsFoundAtTheNextOne) {
  EXPECT_EQ(unmatched_brace_in("namespace a {\nvoid f() {\n  g();\n\nvoid h() {\n}\n}\n").value().line, 2);
}

TEST(Braces, ALabelDoesNotEndAClass) {
  EXPECT_EQ(unmatched_brace_in("class A {\npublic:\n  void f() {\n    g();\n};\n").value().line, 3);
}

TEST(Braces, OneTooManyIsFoundWhereItClosesEarly) {
  EXPECT_EQ(unmatched_brace_in("void f() {\n  g();\n  }\n  h();\n}\n").value().line, 3);
}

TEST(Tokens, AreWordsNumbersLiteralsAndComments) {
  const std::string text = "if (n > 1'000) s = R\"(\")\"; // ?";
  Strings coloured;
  for (const Token& token : tokens_in(text)) {
    if (token.kind != Token::Kind::other) coloured.emplace_back(token.text);
  }

  EXPECT_THAT(coloured, testing::ElementsAre("if", "1'000", "\"(\")\"", "// ?"));
}

TEST(Decisions, AreCountedInCodeAlone) {
  EXPECT_EQ(decisions_in("int modify = a && b ? 2 : 3; /* if */ char c = '?';"), 2);
}

}  // namespace
}  // namespace kata
