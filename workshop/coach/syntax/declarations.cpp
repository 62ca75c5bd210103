#include <iostream>

#include "syntax/reports.hpp"

namespace kata::syntax {
namespace {

// Cutting a constructor or a SetUp() would change what the other tests of its fixture mean.
bool can_go_alone(const Cursor& member) {
  return member.kind() == CXCursor_FieldDecl ||
         (member.kind() == CXCursor_CXXMethod && !clang_CXXMethod_isVirtual(member.raw()));
}

}  // namespace

void print_declarations(const Cursor& cursor) {
  for (const auto& child : cursor.children()) {
    if (cursor.is_class() && !can_go_alone(child)) continue;
    if (child.kind() != CXCursor_Namespace)
      std::cout << "declaration\t" << child.begin() << '\t' << child.text().size() << '\n';
    if (child.kind() == CXCursor_Namespace || (child.is_class() && child.text().ends_with('}')))
      print_declarations(child);
  }
}

}  // namespace kata::syntax
