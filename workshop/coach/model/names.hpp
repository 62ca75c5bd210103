#pragma once

#include <string>

namespace kata {

// The pair of a workspace that was started with no name.
inline const std::string unnamed_pair = "solo";

// Names must be safe in a branch, a folder and a command line.
bool is_pair_name(const std::string& name);
// Throws Error, with the rule, for any other.
void require_pair_name(const std::string& pair);
bool is_exercise_name(const std::string& exercise);

// "tennis-match": a branch `starter/tennis` rules out a branch `starter/tennis/match`.
std::string flattened(const std::string& exercise);
std::string pair_branch(const std::string& pair, const std::string& exercise);

// Where a room keeps journals: <journal_refs><pair>/<exercise>/<clone>.
inline const std::string journal_refs = "refs/kata/journals/";
std::string journal_refs_of(const std::string& pair, const std::string& exercise);

}  // namespace kata
