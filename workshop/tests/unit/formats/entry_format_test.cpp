#include "formats/json.hpp"

#include "fakes/history_builder.hpp"
#include "formats/workspace_format.hpp"
#include "model/error.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

// Journals like this are on users' disks: it must stay readable in every later release.
const std::string format_1 =
    R"(run 7: red

{"format":1,"event":"run","time":1767261600000,"pair":"ab-cd","exercise":"tennis/match","driver":"Ann",)"
    R"("code":"c0","files":"f0","standing":{"number":7,"runs":6,"recent":[[1767261600000,"red"]],)"
    R"("red_since":1767261600000,"step":{"done":2,"of":8,"next":"Sets.","preserved":true}},)"
    R"("run":{"verdict":"red","cause":"failed","passed":0,"failed":1,"ms":180,"failures":)"
    R"([{"test":"A.a","file":"tests/a.cpp","line":12,"message":"No."}],"tests":["A.a"]}})"
    "\n";

TEST(EntryFormat, ReadsFormatOneWhole) { EXPECT_EQ(message_of(entry_from(format_1)), format_1); }

TEST(EntryFormat, KeepsTheNamesOfAllFailingTests) {
  const TestNames twelve = split("a b c d e f g h i j k l", ' ');

  EXPECT_EQ(entry_from(message_of(Entry{.run = red_run({}, twelve)})).run.failing, twelve);
}

TEST(EntryFormat, SaysWhenTheFormatIsNewer) {
  EXPECT_THAT([] { entry_from("run\n\n{\"format\":2}"); }, ThrowsMessage<Error>(HasSubstr("newer format")));
}

TEST(EntryFormat, RefusesDeepNestingAsDamage) {
  EXPECT_THAT([] { entry_from("run\n\n" + std::string(100'000, '[') + std::string(100'000, ']')); },
              ThrowsMessage<Error>(HasSubstr("damaged")));
}

TEST(EntryFormat, StaysReadableWithAHugeRun) {
  const kata::Run run = red_run({}, TestNames(50'000, "Suite.AVeryLongNameForATest"));

  EXPECT_EQ(entry_from(message_of(Entry{.run = run})).run.failed, 50'000);
}

TEST(KataToml, ReadsTheSameAsWindowsSavesIt) {
  EXPECT_EQ(manifest_in("kata.toml",
                        "\xEF\xBB\xBF"
                        "format = 1\r\n\r\nexercise = 'tennis '\r\npair = \"ab\"\r\n")
                .branch(),
            "pair/ab/tennis");
}

TEST(KataToml, OfANewerFormatAsksForAnUpdate) {
  EXPECT_THAT([] { manifest_in("kata.toml", "format = 99\n"); },
              ThrowsMessage<Error>(HasSubstr("update kata")));
}

TEST(KataToml, HasItsMistakePlaced) {
  EXPECT_THAT([] { manifest_in("kata.toml", "format = 1\nexercise = 'a'\npiar = 'ab'\n"); },
              ThrowsMessage<Error>(StartsWith("kata.toml:3")));
}

}  // namespace
}  // namespace kata
