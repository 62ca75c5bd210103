#pragma once

#include "pairing/start.hpp"
#include "ports/project.hpp"
#include "rounds/rounds.hpp"
#include "views/reply.hpp"

namespace kata {

// With no round, its fields are null.
Json json_of(const std::optional<HeardRound>& heard, Time now);

// "Round 2, tennis: 24:10 left. No loops"
std::string summary_of(const Round& round, Duration left);

// "Bob has the keyboard"; empty with no driver.
std::string word_on_the_keyboard(const Names& drivers);

// Of one that reached the room, or else why it did not.
std::string words_for(const Announced& announced, Time now, const std::string& room, const Spelling& kata);

// "Started", "Reopened" or "Adopted".
std::string verb_for(const Started& started);

// Empty unless there is something to choose.
Lines offer_of(const Project::Parts& parts, const Spelling& kata);

// What happened in the room, and in its round.
Lines notes_on(const Started& started, const std::string& pair, const Spelling& kata);

}  // namespace kata
