#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/outline.hpp"
#include "model/snapshot.hpp"

namespace kata {

// Reading C++ is the work of kata-syntax, which is built only where libclang is.
bool can_read_syntax();
std::string libclang_remedy();

// An outline of each C++ file of the code that is below `folder`. Throws Error when libclang is absent.
Outlines outlines_of(const Snapshot& code, const std::string& folder, const Words& packages);
// The branches (if, for, while, case, catch, &&, || and ?) in each text. Nothing is included or built.
std::vector<int> decisions_in(const Words& texts);
bool is_cpp_file(const std::string& path);

}  // namespace kata
