#include "model/names.hpp"

#include <algorithm>
#include <cctype>

#include "model/error.hpp"
#include "text/columns.hpp"

namespace kata {

bool is_pair_name(const std::string& name) {
  const auto is_letter = [](unsigned char byte) { return std::isalnum(byte) || byte >= 0x80; };
  const auto is_allowed = [&](char byte) { return is_letter(byte) || byte == '-' || byte == '_'; };
  return !name.empty() && name.size() <= 80 && is_letter(name.front()) && printable(name) == name &&
         std::all_of(name.begin(), name.end(), is_allowed);
}

void require_pair_name(const std::string& pair) {
  if (is_pair_name(pair)) return;
  throw Error("'" + pair + "' cannot name a pair: begin with a letter or digit, use only those, - and _, " +
              "as in --pair ab-cd");
}

bool is_exercise_name(const std::string& exercise) {
  return !exercise.ends_with('/') && is_pair_name(flattened(exercise));
}

std::string pair_of_branch(const std::string& branch) {
  const Pieces parts = split(branch, '/');
  return parts.size() == 3 && parts[0] == "pair" ? parts[1] : unnamed_pair;
}

std::string flattened(const std::string& exercise) { return replaced(exercise, "/", "-"); }

}  // namespace kata
