// What became of a pair's files and commits, in words.
#pragma once

#include "loop/session.hpp"
#include "model/error.hpp"
#include "pairing/hand_over.hpp"
#include "pairing/start.hpp"
#include "pairing/undo.hpp"
#include "views/reply.hpp"

namespace kata {

inline const std::string journal_refused_notice =
    "This host takes no journals. Hand-over works, but the room will not show you, and a retrospective has "
    "only this laptop's runs.";
inline const std::string tcr_notice =
    "Test-commit-revert is on: green commits, and red reverts all but the tests. Turn your editor's autosave "
    "off.";

std::string words_for(const Obstacle& obstacle, const Spelling& kata);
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

}  // namespace kata
