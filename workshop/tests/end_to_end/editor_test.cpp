#include "driver/editor.hpp"
#include <gmock/gmock.h>
#include "driver/window.hpp"

namespace kata {
namespace {

class InAnEditor : public testing::Test, protected Partners {};

TEST_F(InAnEditor, APairGoesFromRedToAHandOver) {
  Editor editor(ann);
  ASSERT_EQ(editor.hears("kata/verdict")["verdict"], "green");
  const std::string test = "#include <gtest/gtest.h>\nTEST(Added, Test) { EXPECT_EQ(41, 42);\n}\n";

  editor.types("tests/added_test.cpp", test);
  EXPECT_THAT(editor.commands("kata.pass").value("error", ""), HasSubstr("not saved"));
  ann.writes("tests/added_test.cpp", test);

  EXPECT_EQ(editor.hears("textDocument/publishDiagnostics")["diagnostics"][0]["range"]["start"]["line"], 1);
  EXPECT_EQ(editor.commands("kata.pass")["pushed"], true);
  EXPECT_EQ(bob.asks("take")["run"]["verdict"], "red");
  EXPECT_TRUE(editor.closes().succeeded());
}

TEST_F(InAnEditor, TheCoachFollowsAnEditIntoTheWorkspaceBeside) {
  ann.does({"start", "tennis", ann.workspace().parent_path() / "next"});
  Editor editor(ann);
  ASSERT_EQ(editor.hears("kata/verdict")["verdict"], "green");

  editor.types("../next/src/new.hpp", "// An edit");

  EXPECT_TRUE(eventually([&] { return editor.hears("kata/status")["exercise"] == "tennis"; }));
}

TEST_F(InAnEditor, BesideATerminalThePartnersPassIsStillShown) {
  Window terminal(ann, {"watch"});
  ASSERT_TRUE(terminal.shows("GREEN"));
  Editor editor(ann);
  ASSERT_THAT(editor.hears("window/showMessage").value("message", ""), HasSubstr("Another kata watch"));

  bob.writes("src/frame.hpp", "// Bob's");
  bob.does({"pass"});

  EXPECT_THAT(editor.hears("window/showMessage").value("message", ""),
              HasSubstr("Your partner has sent their work"));
}

TEST_F(InAnEditor, AMistakeInKataTomlIsShown) {
  ann.writes("kata.toml", "half a thought");

  EXPECT_THAT(Editor(ann).hears("window/showMessage").value("message", ""), HasSubstr("kata.toml:1"));
}

}  // namespace
}  // namespace kata
