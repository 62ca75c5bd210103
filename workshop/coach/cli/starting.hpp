#pragma once

#include "adapters/exercises/catalogue.hpp"
#include "cli/open_workspace.hpp"
#include "pairing/pairing.hpp"
#include "rounds/rounds.hpp"

namespace kata {

// What was typed after `kata start`.
struct StartOptions {
  std::string exercise{};
  std::optional<std::string> folder{};
  std::optional<std::string> pair{};
  std::optional<std::string> remote{};
  std::string fallback{};  // For when no exercise is named, and the room has no round.
  Strings command{};
  bool keeps_journal_private = false;
  Choice choice{};

  // Throws Error for a bad name or address.
  Pairing pairing(const std::string& usual_pair) const;
};

// The note that says which of a room's files hold a workspace's exercise.
inline const std::string round_files_note = "cargo";

// Starts the exercise that is named, or the partner's own of that name, or else the room's round.
Started start_exercise(const StartOptions& options);
// Adopts a clone of a starter branch, or any folder with a CMake project or a command.
Started start_here(const StartOptions& options);
// Adds what git does not carry, and tells editors how the code is built. Returns what went wrong, if
// anything.
Lines complete_workspace(const fs::path& root, const Spelling& kata);

// The folder's name if the build takes a name from it, as Exercism's projects do, and otherwise nothing.
// Partners whose folders differ in name can then still make the same kata.toml.
std::string folder_name_for_the_build(const std::string& root, const Snapshot& files);

// A facilitator's own exercises, on their way through a room.

// Names the exercise, which is one of the catalogue or an adopted folder, and packs it unless every laptop
// has it. Throws Error when it is unknown.
void pack(const std::string& exercise_or_folder, Announcement& announcement);

// With the exercises among a round's files, which are unpacked in the cache and never in a workspace.
Catalogue catalogue_with_round_files(const std::string& room, const std::string& files_id);

// With those that the workspace's round brought, if any.
Catalogue catalogue_for(const LocalWorkspace& local);

// For a change to a running round, so that a correction reaches the pairs.
void pack_again(const std::string& exercise, Announcement& announcement);
// Whether the workspace has now moved to a newer copy of its exercise. Throws RoomTrouble.
bool take_corrections(const Workspace& workspace, const std::string& room, const Round& round);

}  // namespace kata
