#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Taking text apart, and putting it together.

namespace kata {

using Pieces = std::vector<std::string>;

bool contains(std::string_view text, std::string_view part);
bool contains_any(std::string_view text, const Pieces& parts);
// Empty when the marker is not there.
std::string text_after(std::string_view text, std::string_view marker);
// The whole text when the marker is not there.
std::string text_before(std::string_view text, std::string_view marker);

// A separator at the very end starts no further piece.
Pieces split(std::string_view text, char separator);
Pieces lines_of(std::string_view text);
std::string first_line(std::string_view text);
// Counts from 1; a line that is not there is empty.
std::string line_at(std::string_view text, int number);
std::string joined(const Pieces& pieces, std::string_view separator);

std::string trimmed(std::string_view text);
// Each run of blanks and line ends becomes one blank.
std::string on_one_line(std::string_view text);
std::string lowercase(std::string text);
std::string replaced(std::string_view text, std::string_view old_part, std::string_view new_part);
std::optional<int> whole_number(std::string_view text);

}  // namespace kata
