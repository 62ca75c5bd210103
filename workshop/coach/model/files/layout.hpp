#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "model/files/snapshot.hpp"
#include "text/text.hpp"

namespace kata {

// Every run stores a kata's files, and a room carries them.
inline constexpr std::size_t most_files_in_a_kata = 2000;
inline constexpr std::size_t largest_kata = std::size_t{20} << 20U;
inline constexpr std::size_t largest_file = std::size_t{8} << 20U;
inline const std::string limits_of_a_kata = "2,000 files and 20 MiB";

// Those that are over 8 MiB, and the largest of the others until the rest fit. Source code is the last to go.
Paths files_past_the_limit(const std::map<std::string, std::size_t>& sizes);

// In any language: what a person may have typed, and a build seldom makes.
bool is_source_file(std::string_view path);

// The one rule for what counts as typed code: as an attempt, as driving, and in the size of a step. Notes,
// approved text and reports do not.
bool is_typed_code(std::string_view path);

// Which of a project's files are its code, and which are its tests.
class Layout {
 public:
  // Code in src/ and given/, and tests in tests/.
  static Layout of_an_exercise();

  // Anything anywhere. `command` is what tests it, if that is not CMake.
  static Layout of_an_adopted_folder(Strings command) { return Layout({}, std::move(command)); }

  // Those in which every file is built, even one that git ignores.
  const Paths& built_folders() const { return built_folders_; }

  // The kata's source code and its test list: all that may leave the laptop before a person has passed it.
  bool is_source_of_the_kata(const std::string& path) const;

  // Of what is built, so that a note beside an exercise's code does not change it.
  std::string code_fingerprint(const Snapshot& files) const;

  // The same, of typed code alone.
  std::string typed_fingerprint(Snapshot files) const;

  // The code that the tests are about: what --tcr reverts, and what mutants, coverage and complexity measure.
  // In an adopted folder it is all but tests, build files, documents and other people's libraries.
  Snapshot production_code(const Snapshot& files) const;
  Snapshot test_code(const Snapshot& files) const;

  // The files, with the code and tests of the others in the place of their own.
  Snapshot with_code_of(const Snapshot& others, const Snapshot& files) const;

 private:
  Layout(Paths built_folders, Strings command)
      : built_folders_(std::move(built_folders)), command_(std::move(command)) {}

  Paths built_folders_;
  Strings command_;
};

// An approval test compares its output with NAME.approved.txt. If they differ, it leaves NAME.received.txt.

struct Received {
  std::string path;
  std::string text;
  std::string stamp{};  // Changes each time that it is written.

  std::string approved_path() const;
};

bool is_received_file(std::string_view path);
// Received or approved.
bool is_approval_file(std::string_view path);

// The lines of a unified diff, each after "- ", "+ " or two blanks. What cannot be seen in a changed line is
// named.
Strings readable_lines_of(const std::string& diff);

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
