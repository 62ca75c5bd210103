#pragma once

#include "cli/desk.hpp"
#include "pairing/start.hpp"

namespace kata {

// The ways in which kata start comes to a workspace.

struct StartOptions {
  std::string exercise;
  std::optional<std::string> folder;
  std::optional<std::string> pair;
  std::optional<std::string> remote;
  Pieces command;
  bool keeps_journal_private = false;
  bool is_here = false;
  bool then_watches = false;
};

struct Started {
  fs::path root;
  std::string verb;
  Arrival arrival{};
};

// Throws Error for a bad name or address.
Pairing pairing_in(const StartOptions& options, const std::string& usual_pair);

// Makes a workspace, or reopens it.
Started start_in_a_folder(const StartOptions& options, const Spelling& kata);

// Adopts a clone of a starter branch, or any folder with a CMake project or a command.
Started start_here(const StartOptions& options, const Spelling& kata);

}  // namespace kata
