#include "review/review.hpp"

#include "fakes/fake_laptop.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

TEST(Debrief, ShowsCodeBeforeHeadersAndTestsAndNoBuildFiles) {
  const Snapshot files = {{"CMakeLists.txt", {}},
                          {"src/a.hpp", {}},
                          {"src/b.cpp", {}},
                          {"src/logo.png", {std::string(1, '\0')}},
                          {"tests/t.cpp", {}}};

  EXPECT_THAT(files_to_show(files), ElementsAre("src/b.cpp", "src/a.hpp", "tests/t.cpp"));
}

TEST(Debrief, KeepsEveryLineAndColoursItsTokens) {
  const auto lines = coloured_lines_of("a.cpp", "bool a;\r\n\r\nint b;\r\n");

  ASSERT_EQ(lines.size(), 3U);
  EXPECT_EQ(lines[0].at(0).kind, "keyword");
  EXPECT_EQ(lines[0].at(1).text, " a;");
}

class DebriefOfAPair : public OnOneLaptop {};

TEST_F(DebriefOfAPair, OpensOnWhatTheRunChanged) {
  ann.adds_test_of("spares");
  ann.tests();
  ann.passes();

  const Timeline moments = moments_to_show(ann.workspace.manifest, std::nullopt, ann.journal);

  EXPECT_EQ(file_changed_by(moments.back(), moments, ann.journal), "tests/game_test.cpp");
}

}  // namespace
}  // namespace kata
