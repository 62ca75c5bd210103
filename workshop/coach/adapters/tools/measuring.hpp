#pragma once

#include "adapters/os/files.hpp"
#include "adapters/os/process.hpp"
#include "model/verdict/verdict.hpp"
#include "ports/project.hpp"
#include "text/text.hpp"

namespace kata {

// The counts of a trace file, and the places of what did not run.
Coverage coverage_in_lcov(const std::string& trace);

// That of a new workspace, which the coach uses for every project.
fs::path coverage_script();
// As `make coverage` does. Throws Refusal or Error as that fails.
Coverage measure_coverage(const fs::path& workspace, Duration timeout);

// What such a script, run in `root`, has left in `folder`. Throws as above.
Coverage coverage_from(const Outcome& outcome, const fs::path& folder, const fs::path& root);

// These ask kata-syntax, which is built only where libclang is. Each kind of project knows its own flags.

fs::path syntax_program();
// By itself, libclang finds the standard library only where it came with the system.
Arguments headers_of_the_compiler(const std::string& compiler);
// Of each of those files, which lie in `folder`, with its flags. Throws Error, with the remedy.
Outlines outline_each(const std::map<std::string, Arguments>& files, const fs::path& folder);

}  // namespace kata
