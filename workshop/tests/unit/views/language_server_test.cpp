#include "views/language_server.hpp"
#include <gmock/gmock.h>
#include "fakes/history_builder.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

class AnEditor : public testing::Test, protected LanguageServer::Host {
 protected:
  AnEditor() { asks("initialize", Json::object()); }

  Json asks(const std::string& method, const Json& params) {
    sent.clear();
    server.receive(Json{{"id", 1}, {"method", method}, {"params", params}});
    return sent.empty() ? Json() : sent.back();
  }

  void types(const std::string& text) {
    server.receive(
        lsp_notification("textDocument/didChange",
                         {{"textDocument", document}, {"contentChanges", Json::array({{{"text", text}}})}}));
  }

  // Returns the diagnostics that were published first.
  Json hears_of(const kata::Run& run) {
    sent.clear();
    server.announce({.inputs = disk, .run = run}, json_of(run));
    return sent.front().at("params").value("diagnostics", Json());
  }

  Strings lenses() {
    Strings titles;
    const Json answer = asks("textDocument/codeLens", {{"textDocument", document}});
    for (const Json& lens : answer.at("result")) titles.push_back(lens["command"]["title"]);
    return titles;
  }

  static kata::Run failure_at(int line, const std::string& message) {
    kata::Run run = red_run({"A.a"}, {"A.b"});
    run.failures = {{"A.b", "tests/a.cpp", line, message}};
    return run;
  }

  void send(const Json& message) override { sent.push_back(message); }
  void notice_typing(const Snapshot& unsaved) override { typed = unsaved; }
  void notice_a_save() override {}
  void run_one_test(const std::string& name) override { begun.push_back(name); }
  void run_command(const std::string& command, const Json& /*id*/) override { begun.push_back(command); }
  void quit() override { begun.emplace_back("quit"); }

  Snapshot disk = {{"tests/a.cpp", {"TEST(A, a) {}\nTEST(A, b) {\n  FAIL();\n}\n"}}};
  const Json document = {{"uri", "file:///w/tests/a.cpp"}};
  std::vector<Json> sent;
  Snapshot typed;
  Strings begun;
  LanguageServer server{*this,
                        {"/w", [](const std::string& absolute) { return text_after(absolute, "/w/"); },
                         [this](const std::string& path) { return disk[path].text; }}};
};

TEST_F(AnEditor, SeesAFailureAtItsLineUntilGreen) {
  EXPECT_EQ(hears_of(failure_at(3, "Failed")).at(0)["range"]["start"], (Json{{"line", 2}, {"character", 2}}));
  EXPECT_EQ(hears_of(green_run()), Json::array());
}

TEST_F(AnEditor, SeesBothValuesOnTheFirstLine) {
  EXPECT_EQ(hears_of(failure_at(3, "Expected equality:\n  41\n  42")).at(0)["message"],
            "Expected equality: 41 42");
}

TEST_F(AnEditor, SeesACallerAsARelatedPlace) {
  const Json marks = hears_of(
      failure_at(3, "read outside an array.\n  in roll, tests/a.cpp:3\n  from the test, tests/a.cpp:1"));

  EXPECT_EQ(marks.at(0)["relatedInformation"].at(0)["message"], "from the test, tests/a.cpp:1");
}

TEST_F(AnEditor, KeepsTheOtherMarksWhenOneTestRunsAlone) {
  hears_of(failure_at(3, "Failed"));
  kata::Run alone = green_run({"A.a"});
  alone.only = "A.a";

  EXPECT_EQ(hears_of(alone).size(), 1U);
  EXPECT_THAT(lenses(), ElementsAre(StartsWith("✓"), StartsWith("✗")));
}

TEST_F(AnEditor, ShowsNoOldMarkWhileTheCodeDoesNotCompile) {
  hears_of(green_run({"A.a", "A.b"}));
  hears_of(amber_run());

  EXPECT_THAT(lenses(), ElementsAre("Run alone", "Run alone"));
}

TEST_F(AnEditor, CannotTakeOverAnUnsavedBuffer) {
  types("// half an idea");

  EXPECT_THAT(asks("workspace/executeCommand", {{"command", "kata.take"}})["result"].value("error", ""),
              HasSubstr("tests/a.cpp"));
  EXPECT_THAT(begun, IsEmpty());
}

TEST_F(AnEditor, CanTakeOverABufferThatIsOnlyOutOfDate) {
  types(disk["tests/a.cpp"].text);
  disk["tests/a.cpp"] = {"// the partner's"};

  asks("workspace/executeCommand", {{"command", "kata.take"}});

  EXPECT_THAT(begun, ElementsAre("take"));
}

TEST_F(AnEditor, GetsTheProtocolsErrors) {
  EXPECT_EQ(asks("textDocument/hover", Json::object())["error"]["code"], -32601);
  EXPECT_EQ(asks("textDocument/codeLens", 7)["error"]["code"], -32602);
  EXPECT_EQ(asks("workspace/executeCommand", {{"command", "kata.round"}})["error"]["code"], -32602);
  asks("shutdown", nullptr);
  EXPECT_EQ(asks("shutdown", nullptr)["error"]["code"], -32600);
}

TEST_F(AnEditor, HearsOfThePartnersPassOnce) {
  sent.clear();

  server.show({.alert = WatchState::Alert::partner_passed});
  server.show({.alert = WatchState::Alert::partner_passed});

  ASSERT_EQ(sent.size(), 2U);
  EXPECT_EQ(sent[0]["method"], "window/showMessage");
  EXPECT_EQ(sent[1]["params"]["partner_has_passed"], true);
}

TEST_F(AnEditor, IsToldOfAMessageWithoutAMethod) {
  server.receive(Json{{"id", 2}});

  EXPECT_EQ(sent.back()["error"]["message"], "the message has no method");
}

TEST_F(AnEditor, MayPassOnceItHasSavedEvenIfTheFileChangesAgain) {
  types("// typed");
  server.receive(lsp_notification("textDocument/didSave", {{"textDocument", document}}));

  asks("workspace/executeCommand", {{"command", "kata.pass"}});

  EXPECT_THAT(begun, ElementsAre("pass"));
}

TEST_F(AnEditor, MayPassOnceItHasClosedAFileWithoutSaving) {
  types("// typed");
  server.receive(lsp_notification("textDocument/didClose", {{"textDocument", document}}));

  asks("workspace/executeCommand", {{"command", "kata.pass"}});

  EXPECT_THAT(begun, ElementsAre("pass"));
}

}  // namespace
}  // namespace kata
