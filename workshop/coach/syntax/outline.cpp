#include <algorithm>
#include <iostream>
#include <set>

#include "syntax/cursor.hpp"

namespace kata::syntax {
namespace {

bool opens_a_level(const Cursor& cursor) {
  static const std::set kinds = {CXCursor_IfStmt,      CXCursor_ForStmt, CXCursor_CXXForRangeStmt,
                                 CXCursor_WhileStmt,   CXCursor_DoStmt,  CXCursor_SwitchStmt,
                                 CXCursor_CXXCatchStmt};
  return kinds.contains(cursor.kind());
}

bool is_decision(const Cursor& cursor) {
  if (cursor.kind() == CXCursor_CaseStmt || cursor.kind() == CXCursor_ConditionalOperator) return true;
  const std::string_view infix = cursor.infix();
  return infix == "&&" || infix == "||" || infix == "and" || infix == "or" ||
         (opens_a_level(cursor) && cursor.kind() != CXCursor_SwitchStmt);
}

int decisions_in(const Cursor& cursor) {
  int count = is_decision(cursor) ? 1 : 0;
  for (const auto& child : cursor.children()) count += decisions_in(child);
  return count;
}

int nesting_in(const Cursor& cursor) {
  const auto children = cursor.children();
  int deepest = 0;
  for (std::size_t at = 0; at < children.size(); ++at) {
    const bool is_else_if =
        cursor.kind() == CXCursor_IfStmt && children[at].kind() == CXCursor_IfStmt && at >= 2;
    deepest = std::max(deepest, nesting_in(children[at]) - (is_else_if ? 1 : 0));
  }
  return deepest + (opens_a_level(cursor) ? 1 : 0);
}

void print_body(const Cursor& function) {
  const auto children = function.children();
  if (children.empty() || !children.back().text().starts_with('{')) return;
  const Cursor& body = children.back();
  const std::string_view head = function.text().substr(0, body.begin() - function.begin());
  if (head.find("constexpr") != std::string_view::npos || head.find("consteval") != std::string_view::npos)
    return;
  std::cout << "body\t" << body.begin() + 1 << '\t' << body.text().size() - 2 << '\n';
}

// Cutting a constructor or a SetUp() would change what the other tests of its fixture mean.
bool can_go_alone(const Cursor& member) {
  return member.kind() == CXCursor_FieldDecl ||
         (member.kind() == CXCursor_CXXMethod && !clang_CXXMethod_isVirtual(member.raw()));
}

}  // namespace

void print_functions(const Cursor& cursor) {
  if (!cursor.is_function()) {
    for (const auto& child : cursor.children()) print_functions(child);
  } else if (cursor.text().ends_with('}')) {
    std::cout << "function\t" << cursor.name() << '\t' << cursor.first_line() << '\t'
              << cursor.last_line() - cursor.first_line() + 1 << '\t' << nesting_in(cursor) << '\t'
              << 1 + decisions_in(cursor) << '\n';
    print_body(cursor);
  }
}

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
