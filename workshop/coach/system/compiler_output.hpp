#pragma once

#include <string>
#include <vector>

#include "model/run.hpp"

namespace kata {

// Each error or warning as one line, placed in the pair's own code even when it arose inside a template.
std::vector<Failure> errors_in(const std::string& compiler_output);
std::vector<Failure> warnings_in(const std::string& compiler_output);
Failure link_error_in(const std::string& linker_output);

}  // namespace kata
