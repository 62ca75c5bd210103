#pragma once

#include <algorithm>
#include <cctype>
#include <string>

#include "text/strings.hpp"

// The commands that messages suggest, as a person would type them.

namespace kata {

inline std::string shell_word(const std::string& word) {
  const auto is_plain = [](unsigned char byte) {
    return std::isalnum(byte) || byte >= 0x80 ||
           contains("/._-+:@=", std::string(1, static_cast<char>(byte)));
  };
  if (!word.empty() && std::all_of(word.begin(), word.end(), is_plain)) return word;
  return "'" + replaced(word, "'", "'\\''") + "'";
}

// How the coach is called from where the user stands: kata("undo 7") may be "./kata undo 7".
struct Spelling {
  std::string program = "kata";

  std::string operator()(const std::string& arguments) const { return program + " " + arguments; }
};

// Splits at blanks, and takes off the double quotes and backslashes that compiler drivers and CMake print.
Strings arguments_in(const std::string& command_line);

}  // namespace kata
