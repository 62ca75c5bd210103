#pragma once

#include <nlohmann/json.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "model/exercises/exercise.hpp"
#include "model/journal/journal.hpp"
#include "model/verdict/verdict.hpp"

namespace kata {

using Json = nlohmann::ordered_json;

// On one line. Bytes that are not UTF-8 become U+FFFD.
std::string text_of(const Json& json);

// The JSON with which a commit's message ends. If there is none, a value that has no fields.
Json json_in(std::string_view message);

Json json_of(Time time);
Json json_of(const Run& run);
Json json_of(const Progress& progress);

// These throw an exception of the standard family when a field is missing or of the wrong type.
Time time_from(const Json& json);
int count_from(const Json& json);
Run run_from(const Json& json);
Progress progress_from(const Json& json);

// The value up to `last` whose name_of() is `name`.
template <typename Enum>
Enum enum_named(const std::string& name, Enum last) {
  for (int value = 0; value <= static_cast<int>(last); ++value) {
    if (name_of(static_cast<Enum>(value)) == name) return static_cast<Enum>(value);
  }
  throw std::out_of_range("unknown name " + name);
}

// The messages of the coach's commits are a subject, and then a line of JSON. docs/formats.md has the fields.
inline constexpr int journal_format = 1;
inline constexpr std::size_t largest_entry = std::size_t{256} << 10U;

// Long lists and messages are cut, so that the result stays below `largest_entry`.
std::string message_of(const Entry& entry);
// Throws Error, saying whether the entry is damaged or of a newer format.
Entry entry_from(std::string_view message);
// Throws Error for a newer format only.
void require_readable_format(std::string_view message);

// For the room's copy of that entry. It has no fingerprint of the files that stay behind.
std::string message_for_the_room(const std::string& message, const std::string& original);

std::string message_of(const Presence& presence);
std::optional<Presence> presence_from(std::string_view message);

// The message of a round's commit. docs/formats.md has the fields.
std::string message_of(const Round& round);

// Anyone in a room can write one, so what cannot be read is a round with a problem.
Round round_from(std::string_view message);

}  // namespace kata
