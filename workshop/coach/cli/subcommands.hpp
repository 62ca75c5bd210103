#pragma once

#include "cli/invocation.hpp"

// Each is defined in the file of its name.
namespace kata {

Subcommand doctor_command();
Subcommand list_command();
Subcommand start_command();
Subcommand test_command();
Subcommand watch_command();
Subcommand step_command();
Subcommand hint_command();
Subcommand catch_up_command();
Subcommand pass_command();
Subcommand take_command();
Subcommand log_command();
Subcommand undo_command();
Subcommand coverage_command();
Subcommand bugs_command();
Subcommand mutate_command();
Subcommand complexity_command();
Subcommand room_command();
Subcommand retro_command();
Subcommand branches_command();
Subcommand verify_command();
Subcommand new_command();

// Watches the workspace around here. The notice shows until the first save.
void watch(const Invocation& invocation, const std::string& notice);

// Runs a command and turns what it throws into a message and an exit code.
int run_reporting_errors(const Subcommand& command, const Invocation& invocation);

}  // namespace kata
