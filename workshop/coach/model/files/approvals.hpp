#pragma once

#include "model/files/snapshot.hpp"
#include "text/strings.hpp"

namespace kata {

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

}  // namespace kata
