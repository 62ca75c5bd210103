#pragma once

#include <functional>
#include <map>

#include "audit/audit.hpp"
#include "formats/json.hpp"
#include "guide/guide.hpp"
#include "loop/session.hpp"
#include "loop/watch.hpp"
#include "model/error.hpp"
#include "model/files/snapshot.hpp"
#include "model/journal/journal.hpp"
#include "model/source/source.hpp"
#include "model/verdict/verdict.hpp"
#include "pairing/pairing.hpp"
#include "ports/project.hpp"
#include "review/review.hpp"
#include "rounds/rounds.hpp"
#include "text/text.hpp"
#include "workspace/workspace.hpp"

namespace kata {

// One thing that a command has to say, for programs and for people.
struct Reply {
  Json json;
  Lines lines{};
};

// Verdicts.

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

// Steps, hints and advice.

inline const std::string no_steps_notice =
    "this kata has no steps, and so no hints, checkpoints or planted bugs";

// These three are empty when there is nothing to say.
std::string summary_of(const Progress& progress);
std::string words_for(const Advice& advice, const Spelling& kata);
std::string words_in_watch_for(const Advice& advice);
std::string why_the_step_is_not_done(const Assessment& assessment, const Exercise& exercise);
std::string words_for(const Hint& hint, const Spelling& kata);
// `untested` are the steps done whose planted bugs the pair's tests all miss.
Reply reply_for(const Assessment& assessment, const Exercise& exercise, const std::vector<int>& untested,
                const Spelling& kata);
Reply reply_for(const CaughtUp& caught_up, const Exercise& exercise, const Spelling& kata);

// What became of a pair's files and commits.

inline const std::string journal_refused_notice =
    "This host takes no journals. Hand-over works, but the room will not show you, and a retrospective has "
    "only this laptop's runs.";
inline const std::string tcr_notice =
    "Test-commit-revert is on: green commits, and red reverts all but the tests. Turn your editor's autosave "
    "off.";

std::string words_for(const Passed& passed, const Spelling& kata);
std::string words_for(const Taken& taken, const Spelling& kata);
std::string words_for(const Undone& undone, const Spelling& kata);
std::string words_for(const Approved& approved, const Spelling& kata);
std::string words_for(const Settled& settled, const Spelling& kata);
// A further line, or nothing.
std::string word_on_late_saves(const Replaced& replaced);
// It must have a destination.
Reply reply_for(const Undone& undone, const Spelling& kata);
Lines lines_for(const Arrival& arrival, const std::string& pair, const Spelling& kata);

// Judging tests and code.

Reply reply_for(const BugReport& bugs, const Spelling& kata);
Reply reply_for(const MutantReport& mutants);
Reply reply_for(const Coverage& coverage);
Line heading_of_comparisons();
Reply reply_for(const Comparison& row);

// Rounds and the room.

// With no round, its fields are null.
Json json_of(const std::optional<HeardRound>& heard, Time now);
// "Round 2, tennis: 24:10 left. No loops"
std::string summary_of(const Round& round, Duration left);
// "Bob has the keyboard"; empty with no driver.
std::string word_on_the_keyboard(const Names& drivers);
// Of one that reached the room, or else why it did not.
std::string words_for(const Announced& announced, Time now, const std::string& room, const Spelling& kata);
// Empty unless there is something to choose.
Lines offer_of(const Project::Parts& parts, const Spelling& kata);
// What happened in the room, and in its round.
Lines notes_on(const Started& started, const std::string& pair, const Spelling& kata);
Json json_of(const Row& row);
// All that views/web/room.js shows.
Json page_data_of(const RoomView& view, Time now);
// A row for each pair, with the exercises that it has left below it.
Lines table_of(const RoomView& view, Time now);
// Empty while the view is fresh.
std::string word_on_age(const RoomView& view);

// Pages.

// NAME.html among the files of views/web, with its style, its scripts and the data inside it. Any
// NAME_PART.js comes before NAME.js.
std::string page_with(const Snapshot& web, const std::string& name, const Json& data);
// What views/web/code.js shows in one pane: the file that is `wanted`, or else the first.
Json pane_of(const Snapshot& files, const std::string& wanted);
Json json_of_moments(const Timeline& moments);
Reply reply_for(const Retrospective& retrospective, const Spelling& kata);
// All that views/web/retro.js shows.
Json page_data_of(const std::vector<Retrospective>& rounds);

// A watch in a terminal.

// What stays the same for as long as a watch runs.
struct WatchFrame {
  std::string title;
  std::string caveat{};
  std::string folder{};  // That is watched.
};

// Exactly `rows` lines. A verdict that is too long is shown a page at a time.
Lines lay_out(const WatchState& state, const WatchFrame& frame, std::size_t columns, std::size_t rows);
// A round that is new, changed or just over.
bool has_news_of_a_round(const WatchState& before, const WatchState& now);
// Each sentence that has taken the place of another.
Sentences changes_between(const Sentences& before, const Sentences& now);
// For a transcript: what is new, other than a verdict or trouble.
Sentences news_between(const WatchState& before, const WatchState& now);
// "3 passed, confirming…". Empty at any other time.
std::string first_results_of(const WatchState& state);

// A watch in an editor. docs/formats.md has the fields.

using UriOf = std::function<std::string(const std::string& path)>;

// The protocol's diagnostics, by the file's path. A failure with no place in the code is shown in kata.toml.
std::map<std::string, Json> diagnostics_of(const Run& run, const Snapshot& code, const UriOf& uri_of);
// For kata/tests. Its state is "passed", "failed" or, if the run did not reach it, "unknown".
Json json_of(const WrittenTest& test, const std::string& path, const Run& run);
Json lens_of(const WrittenTest& test, const std::string& path, const Run& run);
// With "Kata: take" for "./kata take", and so for each command that an editor has.
std::string in_an_editors_words(std::string text, const std::string& program);
// For kata/status. It changes at most once a second while nothing happens.
Json status_for_an_editor(const WatchState& state);
// What any editor should show at once, as a message.
Sentences messages_between(const WatchState& before, const WatchState& now);

}  // namespace kata
