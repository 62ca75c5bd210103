#pragma once

#include <string>
#include <vector>

#include "model/run.hpp"
#include "model/snapshot.hpp"

namespace kata {

// Each error or warning as one line, placed in the pair's own code even when it arose inside a template.
std::vector<Failure> errors_in(const std::string& compiler_output);
std::vector<Failure> warnings_in(const std::string& compiler_output);
Failure link_error_in(const std::string& linker_output);
// Whether a compiler or linker failed for a reason that no edit would mend.
bool blames_the_machine(const std::string& output);
// The files in a rule for make, as a compiler writes it.
Paths dependencies_in(const std::string& rule);

}  // namespace kata
