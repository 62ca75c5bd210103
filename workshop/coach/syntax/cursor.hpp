#pragma once

#include <clang-c/Index.h>

#include <string>
#include <string_view>
#include <vector>

namespace kata::syntax {

// A node of libclang's syntax tree, with the text of the file that it is in.
class Cursor {
 public:
  Cursor(CXCursor cursor, std::string_view source) : cursor_(cursor), source_(source) {}

  CXCursor raw() const { return cursor_; }
  CXCursorKind kind() const { return clang_getCursorKind(cursor_); }
  // With its class's name, for a member.
  std::string name() const;
  // Those in this file, not in a header.
  std::vector<Cursor> children() const;

  unsigned begin() const;
  unsigned end() const;
  unsigned first_line() const;
  unsigned last_line() const;
  std::string_view text() const { return source_.substr(begin(), end() - begin()); }

  bool is_function() const;
  bool is_class() const { return kind() == CXCursor_ClassDecl || kind() == CXCursor_StructDecl; }
  bool comes_from_a_macro() const { return !clang_Location_isFromMainFile(clang_getCursorLocation(cursor_)); }
  // The operator between two operands, built in or overloaded; empty for any other node.
  std::string_view infix() const;
  unsigned offset_of(std::string_view part) const {
    return static_cast<unsigned>(part.data() - source_.data());
  }

 private:
  CXCursor cursor_;
  std::string_view source_;
};

std::string taken_from(CXString text);

// These print a line for every find below the cursor, with tabs between the fields.

// function, name, line, lines, nesting, cyclomatic complexity
void print_functions(const Cursor& cursor);
// mutant, offset, length, replacement
void print_mutants(const Cursor& cursor);
// declaration, offset, length: what can be cut from a file of tests as a whole
void print_declarations(const Cursor& cursor);

}  // namespace kata::syntax
