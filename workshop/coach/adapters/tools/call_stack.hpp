#pragma once

#include <optional>

#include "model/run.hpp"
#include "model/snapshot.hpp"

namespace kata {

// The sanitizers' option that prints each frame as this reads it.
inline const std::string frame_format = "stack_trace_format='frame\t%f\t%s\t%l'";

struct Frame {
  std::string function;
  Failure place;
};

// The frames in the pair's own files, from the first stack of a sanitizer's report. The innermost is first.
std::vector<Frame> own_frames_in(const std::string& report, const Snapshot& code);

// "\n  in Game::roll, src/game.cpp:4\n  from the test, …". Empty for a single frame.
std::string calls_leading_to(const std::vector<Frame>& frames);

// The path within the code of a file that was compiled in a copy of it; nothing for a file of the system's.
std::optional<std::string> own_file(const std::string& path, const Snapshot& code);

}  // namespace kata
