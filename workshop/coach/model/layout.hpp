#pragma once

#include "model/snapshot.hpp"

namespace kata {

// Which of a workspace's files are what. An exercise has src/ and tests/; an adopted folder has its own ways.

// Every run stores a kata's files, and a room carries them.
inline constexpr std::size_t most_files_in_a_kata = 2000;
inline constexpr std::size_t largest_kata = std::size_t{20} << 20U;
inline const std::string limits_of_a_kata = "2,000 files and 20 MiB";

bool is_adopted(const Snapshot& files);

// In any language: what a person may have typed, and no build makes unasked.
bool is_source_file(std::string_view path);

// The code that the tests are about: what --tcr reverts, and what mutants, coverage and complexity are of.
// In an adopted folder it is all but tests, build files, documents and other people's libraries.
Snapshot production_code(const Snapshot& files);

Snapshot test_code(const Snapshot& files);

}  // namespace kata
