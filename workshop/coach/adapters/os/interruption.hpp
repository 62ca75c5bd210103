#pragma once

#include <chrono>

namespace kata {

// From here on, Ctrl-C and its kin only set a flag, so that children are stopped and the terminal restored.
void catch_interruptions();
void interrupt();
bool interrupted();
// For the last things to do before quitting, which a second Ctrl-C should stop in turn.
void forget_interruption();
// Sleeps. False when an interruption cut that short.
bool pause_for(std::chrono::milliseconds duration);

}  // namespace kata
