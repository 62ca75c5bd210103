#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace bowling {

using Tokens = std::vector<std::string_view>;

// What stands between separators and bars. Square brackets are tokens of their own.
Tokens tokens_of(std::string_view text);

// The tokens between each divider and the next. None, unless there are several groups and fewer than tokens.
std::vector<Tokens> groups_of(std::string_view text, char divider);

bool is_integer(std::string_view token);  // 7, 07, -7
bool is_decimal(std::string_view token);  // 7.0, 7.5, 1.0e+01
bool is_number(std::string_view token);   // either

std::optional<int> whole_number_in(std::string_view token);

}  // namespace bowling
