#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "history_builder.hpp"
#include "model/entry_format.hpp"
#include "model/error.hpp"

namespace kata {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class SafePoint : public testing::Test, protected HistoryBuilder {};

TEST_F(SafePoint, IsTheLastGreenRun) {
  record(green_run());
  record(green_run());
  record(red_run());

  EXPECT_EQ(safe_point(history)->standing.number, 2);
}

TEST_F(SafePoint, IsNeverBeforeATake) {
  record(green_run());
  record(Event::take);
  record(red_run());

  EXPECT_EQ(safe_point(history)->event, Event::take);
}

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

TEST(EntryFormat, KeepsTimesInUtc) { EXPECT_EQ(iso_time(entry_from(format_1).time), "2026-01-01T10:00:00Z"); }

TEST(EntryFormat, SaysWhenTheFormatIsNewer) {
  EXPECT_THAT([] { entry_from("run\n\n{\"format\":2}"); }, ThrowsMessage<Error>(HasSubstr("newer format")));
}

TEST(EntryFormat, RefusesDeepNestingAsDamage) {
  EXPECT_THAT([] { entry_from("run\n\n" + std::string(100'000, '[') + std::string(100'000, ']')); },
              ThrowsMessage<Error>(HasSubstr("damaged")));
}

TEST(EntryFormat, StaysReadableWithAHugeRun) {
  const kata::Run run = red_run({}, Words(50'000, "Suite.AVeryLongNameForATest"));

  EXPECT_EQ(entry_from(message_of({.run = run})).run.failed, 50'000);
}

RC_GTEST_PROP(EntryFormatProperty, ADamagedEntryIsReadOrRefusedButNeverCrashes, (char byte)) {
  std::string damaged = format_1;
  damaged[*rc::gen::inRange<std::size_t>(0, damaged.size())] = byte;

  try {
    RC_ASSERT(entry_from(damaged).standing.runs >= 0);
  } catch (const Error& error) {
    RC_ASSERT(contains(error.what(), "the journal is"));
  }
}

}  // namespace
}  // namespace kata
