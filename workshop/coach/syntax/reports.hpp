#pragma once

#include "syntax/cursor.hpp"

// Each prints a line for every find below the cursor, with tabs between the fields.
namespace kata::syntax {

// function, name, line, lines, nesting, cyclomatic complexity
void print_functions(const Cursor& cursor);
// mutant, offset, length, replacement
void print_mutants(const Cursor& cursor);
// declaration, offset, length: what can be cut from a file of tests as a whole
void print_declarations(const Cursor& cursor);

}  // namespace kata::syntax
