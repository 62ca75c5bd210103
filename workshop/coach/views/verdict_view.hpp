#pragma once

#include "loop/tester.hpp"
#include "model/files/snapshot.hpp"
#include "model/journal/entry.hpp"
#include "model/verdict/run.hpp"
#include "ports/test_runner.hpp"
#include "text/columns.hpp"
#include "text/command_line.hpp"
#include "views/reply.hpp"

namespace kata {

Tone tone_of(Verdict verdict);
// Each verdict has a shape of its own, so that nothing depends on colour.
Span symbol_of(Verdict verdict);

// " RED  1 failed, 3 passed  180 ms"
Line headline_of(const Run& run);
// The first failure or compiler error with its line of code, and the first warning.
Lines details_of(const Run& run, const Snapshot& code);
// Empty when there is none.
std::string words_for(TestRunner::Caveat caveat, const Spelling& kata);

// Every failure and warning whole, then each test's name and what it printed. Nothing is cut.
Lines all_details_of(const Run& run, const Snapshot& code);

Reply reply_for(const Attempt& attempt, bool is_verbose);

// On one line.
Reply reply_for(const Entry& entry);
// With its failure, and with what it changed.
Reply reply_for(const Entry& entry, const Snapshot& files, const std::string& diff);

}  // namespace kata
