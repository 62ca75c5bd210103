#pragma once

#include "adapters/os/files.hpp"
#include "adapters/os/process.hpp"
#include "ports/project.hpp"

namespace kata {

// These ask kata-syntax, which is built only where libclang is. Each kind of project knows its own flags.

fs::path syntax_program();
// Throws Error, with the remedy, when there is none.
std::string ask_libclang(const Arguments& arguments, const fs::path& folder);
// By itself, libclang finds the standard library only where it came with the system.
Arguments headers_of_the_compiler(const std::string& compiler);
// Of each of those files, which lie in `folder`, with its flags.
Outlines outline_each(const std::map<std::string, Arguments>& files, const fs::path& folder);

}  // namespace kata
