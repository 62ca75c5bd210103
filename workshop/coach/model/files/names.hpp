#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "model/files/layout.hpp"

namespace kata {

using Names = std::vector<std::string>;

// The pair of a workspace that was started with no name.
inline const std::string unnamed_pair = "solo";

// Names must be safe in a branch, a folder and a command line.
bool is_pair_name(const std::string& name);
// Throws Error, with the rule, for any other.
void require_pair_name(const std::string& pair);
bool is_exercise_name(const std::string& exercise);
// "Gilded Rose (C++)" becomes "Gilded-Rose-C".
std::string as_exercise_name(const std::string& title);
bool is_commit_id(const std::string& text);

// "tennis-match": a branch `starter/tennis` rules out a branch `starter/tennis/match`.
std::string flattened(const std::string& exercise);

// The pair that a branch is named after, or else the unnamed one.
std::string pair_of_branch(const std::string& branch);

// How a workspace is built and tested: by the coach from its recipe, by its own CMake, or by a command.
enum class ProjectKind { recipe, cmake, command };

// The part of a CMake project that a pair works on. Empty for all of it.
struct Choice {
  std::string preset{};
  std::vector<std::string> options{};  // Each is NAME=VALUE.
  Names targets{};

  bool operator==(const Choice&) const = default;
  bool is_empty() const { return *this == Choice{}; }
};

// What is wrong with it, if anything is: the key in kata.toml, and the problem.
std::optional<std::pair<std::string, std::string>> mistake_in(const Choice& choice);

// What a workspace's kata.toml says. A starter has no pair yet.
struct Manifest {
  static inline const std::string path = "kata.toml";

  std::string exercise;
  std::string pair{};

  ProjectKind kind = ProjectKind::recipe;
  std::vector<std::string> command{};
  std::string report{};  // Where the command writes JUnit's XML.
  bool wants_checks = true;
  Choice choice{};
  std::string folder{};  // The folder's first name, for a build that takes other names from it.

  Layout layout() const {
    return kind == ProjectKind::recipe ? Layout::of_an_exercise() : Layout::of_an_adopted_folder(command);
  }

  std::string branch() const { return "pair/" + pair + "/" + flattened(exercise); }
  std::string text() const;

  Manifest with_pair(std::string name) const {
    Manifest renamed = *this;
    renamed.pair = std::move(name);
    return renamed;
  }
};

// The coach's notes in .git outlive a release, so each begins with the number of its format.
std::string as_a_note(const std::string& body);

// Empty when the note is missing, or is of another format.
std::string body_of_note(const std::string& note);

}  // namespace kata
