#pragma once

#include "pairing/start.hpp"
#include "ports/project.hpp"
#include "views/reply.hpp"

namespace kata {

// "Started", "Reopened" or "Adopted".
std::string verb_for(const Started& started);

// Empty unless there is something to choose.
Lines offer_of(const Project::Parts& parts, const Spelling& kata);

// What happened in the room, and in its round.
Lines notes_on(const Started& started, const std::string& pair, const Spelling& kata);

}  // namespace kata
