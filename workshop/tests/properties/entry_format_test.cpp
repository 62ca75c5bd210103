#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "fakes/history_builder.hpp"
#include "formats/json.hpp"
#include "model/error.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

RC_GTEST_PROP(EntryFormatProperty, ADamagedEntryIsReadOrRefusedButNeverCrashes, (char byte)) {
  std::string damaged = message_of(Entry{.run = red_run()});
  damaged[*rc::gen::inRange<std::size_t>(0, damaged.size())] = byte;

  try {
    RC_ASSERT(entry_from(damaged).status.runs >= 0);
  } catch (const Error& error) {
    RC_ASSERT(contains(error.what(), "the journal is"));
  }
}

}  // namespace
}  // namespace kata
