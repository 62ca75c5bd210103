#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace scoring {

// The length of the blank, comma, semicolon or quote that the text begins with; else 0.
std::size_t separator_at(std::string_view text);

// The items of "[1, 2]", "(1, 2)" or "{1, 2}", with their separators. Nothing for any other text.
std::optional<std::string_view> inside_of_list(std::string_view text);

// Without its byte-order mark and its # comment. Empty when only separators are left.
std::string_view content_of(std::string_view line);

// The beginning of someone's text, in quotes and in ASCII, so that it cannot steer a terminal.
std::string excerpt_of(std::string_view text);

// In quotes, with its control characters escaped.
std::string as_json(std::string_view text);

}  // namespace scoring
