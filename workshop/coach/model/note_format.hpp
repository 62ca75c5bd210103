#pragma once

#include <string>

namespace kata {

// The coach's notes in .git outlive a release, so each begins with the number of its format.
std::string as_a_note(const std::string& body);

// Empty when the note is missing, or is of another format.
std::string body_of_note(const std::string& note);

}  // namespace kata
