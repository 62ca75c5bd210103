#pragma once

#include <string>
#include <vector>

namespace kata {

using Names = std::vector<std::string>;

// The pair of a workspace that was started with no name.
inline const std::string unnamed_pair = "solo";

// Names must be safe in a branch, a folder and a command line.
bool is_pair_name(const std::string& name);
// Throws Error, with the rule, for any other.
void require_pair_name(const std::string& pair);
bool is_exercise_name(const std::string& exercise);
// "tennis-match": a branch `starter/tennis` rules out a branch `starter/tennis/match`.
std::string flattened(const std::string& exercise);

// The pair that a branch is named after, or else the unnamed one.
std::string pair_of_branch(const std::string& branch);

// What a workspace's kata.toml says. A starter has no pair yet.
struct Manifest {
  static inline const std::string path = "kata.toml";

  std::string exercise;
  std::string pair{};

  std::string branch() const { return "pair/" + pair + "/" + flattened(exercise); }
  std::string text() const {
    return "format = 1\nexercise = \"" + exercise + "\"\npair = \"" + pair + "\"\n";
  }
};

}  // namespace kata
