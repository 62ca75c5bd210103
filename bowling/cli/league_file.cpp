#include "league_file.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdio>

#include "scoring/typed_text.hpp"

namespace bowling {
namespace {

constexpr std::string_view between_columns = ",;\t";

bool is_a_letter(unsigned char sign) { return std::isalpha(sign) != 0 || sign > 0xC2; }

// Takes the first column off the line. A line with only one column is divided at a colon, or else at blanks.
std::string_view take_a_column(std::string_view& line) {
  while (line.starts_with(' ')) line.remove_prefix(1);
  const bool is_quoted = line.starts_with('"');
  std::size_t end =
      is_quoted ? line.find('"', 1) : std::min(line.find_first_of(between_columns), line.find(": "));
  if (end == std::string_view::npos) end = std::min(line.find(' '), line.size());
  std::string_view column = line.substr(0, end).substr(is_quoted && end > 0 ? 1 : 0);
  line.remove_prefix(std::min(end + 1, line.size()));
  while (const std::size_t length = line.starts_with('"') ? 0 : scoring::separator_at(line))
    line.remove_prefix(length);
  while (column.ends_with(' ')) column.remove_suffix(1);
  return column;
}

bool is_a_date(std::string_view column) {
  int first = 0;
  int middle = 0;
  int last = 0;
  return std::sscanf(std::string(column).c_str(), "%4d%*1[-/.]%2d%*1[-/.]%4d", &first, &middle, &last) == 3 &&
         column.size() >= 8 && (column.size() <= 10 || column.find(':') != std::string_view::npos) &&
         std::max(first, last) >= 1900 && std::max(first, last) < 2200 && middle >= 1 && middle <= 31;
}

bool is_a_name(std::string_view column) {
  std::string word(column);
  std::transform(word.begin(), word.end(), word.begin(),
                 [](unsigned char sign) { return std::tolower(sign); });
  constexpr std::array words_for_rolls = {"strike", "spare", "miss",  "foul", "gutter", "zero",
                                          "one",    "two",   "three", "four", "five",   "six",
                                          "seven",  "eight", "nine",  "ten"};
  const bool could_be_marks =
      word != "fox" && word.find_first_not_of("xfgo-/| 0123456789") == std::string::npos;
  // In "Ann 10,7,3", the 10 may be a roll.
  const bool ends_in_a_roll =
      word.find(' ') != std::string::npos &&
      word.find_first_not_of("x-/0123456789", word.rfind(' ') + 1) == std::string::npos;
  return word.size() > 1 && is_a_letter(word.front()) &&
         std::any_of(word.begin() + 1, word.end(),
                     [](unsigned char sign) { return is_a_letter(sign) || sign > 127; }) &&
         !could_be_marks && !ends_in_a_roll &&
         std::find(words_for_rolls.begin(), words_for_rolls.end(), word) == words_for_rolls.end();
}

}  // namespace

LabelledGame labelled_game_in(std::string_view line) {
  LabelledGame game{"", line};
  bool has_a_name = false;
  bool has_a_date = false;
  while (true) {
    const std::string_view column = take_a_column(line);
    if (!has_a_date && is_a_date(column))
      has_a_date = true;
    else if (!has_a_name && is_a_name(column))
      has_a_name = true;
    else
      return game;
    game = {game.label + (game.label.empty() ? "" : " ") + std::string(column), line};
  }
}

bool is_a_heading(std::string_view line) {
  if (!is_a_name(take_a_column(line))) return false;
  int frames = 0;
  while (!line.empty()) {
    const std::string_view column = take_a_column(line);
    if (column == std::to_string(frames + 1))
      ++frames;
    else if (column.size() < 2 || !is_a_letter(column.front()) ||
             column.find_first_not_of("XxFf-/") == std::string_view::npos)
      return false;
  }
  return frames == 0 || frames >= 10;
}

}  // namespace bowling
