#include "adapters/tools/undefined_behaviour.hpp"

#include <fmt/format.h>

#include <algorithm>
#include "adapters/tools/call_stack.hpp"
#include "model/source_text.hpp"

namespace kata {
namespace {

// The line of code that the finding is about, from where its expression begins.
std::string code_at(const std::string& place_and_column, const Snapshot& code) {
  const Pieces place = split(place_and_column + ":0:0", ':');
  const auto file = own_file(place[0], code);
  const std::string source = file ? line_at(code.at(*file).text, whole_number(place[1]).value_or(0)) : "";
  const auto column =
      std::min<std::size_t>(std::max(whole_number(place[2]).value_or(1), 1) - 1, source.size());

  // clang points at the beginning of the expression, and g++ at its end.
  const bool is_at_the_end = source.find('[', column) == std::string::npos || source[column] == ']';
  return source.substr(is_at_the_end ? source.rfind(' ', source.rfind('[', column)) + 1 : column);
}

// "rolls" in "game.rolls[at] = 7".
std::string array_in(const std::string& expression) {
  const std::string head = text_before(expression, "[");
  return {std::find_if_not(head.rbegin(), head.rend(), is_part_of_a_name).base(), head.end()};
}

bool is_a_write(const std::string& expression) {
  std::size_t end = text_before(expression, "[").size();
  for (int depth = 0; end < expression.size() && (depth > 0 || expression[end] == '['); ++end) {
    if (expression[end] == '[') ++depth;
    if (expression[end] == ']') --depth;
  }
  const std::string next = trimmed(expression.substr(end)).substr(0, 2);
  return (next.starts_with('=') && next != "==") || contains_any(next, {"+=", "-=", "*=", "/=", "++", "--"});
}

// "index 21 out of bounds for type 'int[21]'" becomes "wrote rolls[21], past the end of an array of 21."
std::string bad_index_in(const std::string& finding, const std::string& expression) {
  const std::string index = text_before(text_after(finding, "index "), " ");
  return fmt::format("{} {}[{}], {} of an array of {}.", is_a_write(expression) ? "wrote" : "read",
                     array_in(expression), index,
                     index.starts_with('-') ? "before the start" : "past the end",
                     text_before(text_after(finding, "["), "]"));
}

}  // namespace

std::string undefined_behaviour_in(const std::string& line, const Snapshot& code) {
  const std::string finding = text_after(line, "runtime error: ");
  const std::string type = text_before(text_after(finding, " type '"), "'");
  if (finding.starts_with("index "))
    return bad_index_in(finding, code_at(text_before(line, ": runtime"), code));
  if (contains(finding, "cannot be represented in type '"))
    return fmt::format("{} overflows: the result does not fit in {}.",
                       text_before(replaced(finding, "signed integer overflow: ", ""), " cannot"), type);
  if (contains(finding, "end of a value-returning"))
    return "reached the end of this function without a return.";
  if (contains(finding, "not a valid value for type"))
    return "read a " + type + " that was never given a value, or has an impossible one.";
  return finding == "division by zero" ? "divided by zero." : finding + ".";
}

}  // namespace kata
