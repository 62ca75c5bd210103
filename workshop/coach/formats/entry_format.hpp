// The messages of the coach's commits: a subject, then a line of JSON. docs/formats.md has the fields.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "model/exercises/round.hpp"
#include "model/journal/entry.hpp"

namespace kata {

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
