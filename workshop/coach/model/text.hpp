#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kata {

using Words = std::vector<std::string>;

bool contains(std::string_view text, std::string_view part);
bool includes(const Words& words, std::string_view word);
Words operator+(Words first, const Words& second);

// A separator at the very end starts no further piece.
Words split(std::string_view text, char separator);
Words lines_of(std::string_view text);
std::string first_line(std::string_view text);
// Counts from 1; a line that is not there is empty.
std::string line_at(std::string_view text, int number);
std::string joined(const Words& words, std::string_view separator);
std::string trimmed(std::string_view text);
std::string lowercase(std::string text);
std::string replaced(const std::string& text, std::string_view old_part, std::string_view new_part);
std::optional<int> whole_number(std::string_view text);

// Control characters but the newline become '?', so that nobody's text can steer a terminal.
std::string printable(std::string_view text);
std::size_t width_of(std::string_view text);
std::string clipped(std::string_view text, std::size_t width);
Words wrapped(std::string_view line, std::size_t width);

std::string counted(std::size_t count, std::string_view noun);
std::string spoken(std::chrono::milliseconds duration);
// Quoted where a shell needs it, for the commands that messages suggest.
std::string shell_word(const std::string& word);
// Equal texts have equal digests. It guards against accidents, not attacks.
std::string digest(std::string_view text);

}  // namespace kata
