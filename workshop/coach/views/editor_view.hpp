#pragma once

#include <functional>
#include <map>
#include "formats/json.hpp"
#include "loop/watch.hpp"
#include "model/source/written_tests.hpp"
#include "text/strings.hpp"

namespace kata {

// A watch as an editor shows it. docs/formats.md has the fields.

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
