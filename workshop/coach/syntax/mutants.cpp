#include <cctype>
#include <cstdlib>
#include <iostream>
#include <map>

#include "syntax/cursor.hpp"

namespace kata::syntax {
namespace {

void print_mutant(const Cursor& cursor, std::string_view part, std::string_view replacement) {
  if (part == replacement) return;
  std::cout << "mutant\t" << cursor.offset_of(part) << '\t' << part.size() << '\t' << replacement << '\n';
}

void mutate_operator(const Cursor& cursor) {
  static const std::multimap<std::string_view, std::string_view> infixes = {
      {"<", "<="}, {"<", ">="},  {"<=", "<"},  {"<=", ">"},  {">", ">="},  {">", "<="},   {">=", ">"},
      {">=", "<"}, {"==", "!="}, {"!=", "=="}, {"+", "-"},   {"-", "+"},   {"*", "/"},    {"/", "*"},
      {"%", "/"},  {"+=", "-="}, {"-=", "+="}, {"&&", "||"}, {"||", "&&"}, {"and", "or"}, {"or", "and"}};
  const std::string_view infix = cursor.infix();
  for (auto [swap, end] = infixes.equal_range(infix); swap != end; ++swap)
    print_mutant(cursor, infix, swap->second);

  const std::string_view text = cursor.text();
  if (cursor.kind() != CXCursor_UnaryOperator || text.size() < 2) return;
  if (text.starts_with('!')) return print_mutant(cursor, text.substr(0, 1), "");
  const std::string_view step =
      text.starts_with("++") || text.starts_with("--") ? text.substr(0, 2) : text.substr(text.size() - 2);
  const bool is_own =
      cursor.children().size() == 1 && cursor.children().front().text().size() + 2 == text.size();
  if (is_own && (step == "++" || step == "--")) print_mutant(cursor, step, step == "++" ? "--" : "++");
}

void mutate_constant(const Cursor& cursor) {
  const std::string_view text = cursor.text();
  if (cursor.kind() == CXCursor_IntegerLiteral &&
      text.find_first_not_of("0123456789") == std::string_view::npos) {
    print_mutant(cursor, text, std::to_string(std::strtoull(std::string(text).c_str(), nullptr, 0) + 1));
  }
  if (cursor.kind() == CXCursor_CXXBoolLiteralExpr)
    print_mutant(cursor, text, text == "true" ? "false" : "true");
  if (cursor.kind() == CXCursor_StringLiteral)
    print_mutant(cursor, text, text == R"("")" ? R"("?")" : R"("")");
}

void mutate_returned_value(const Cursor& statement, CXTypeKind returned) {
  if (statement.kind() != CXCursor_ReturnStmt || statement.children().empty()) return;
  const std::string_view value = statement.children().front().text();
  const bool is_constant = value == "true" || value == "false" || value == "std::nullopt" ||
                           value == "nullptr" ||
                           value.find_first_not_of("0123456789") == std::string_view::npos ||
                           (value.starts_with('"') && value.find('"', 1) == value.size() - 1);
  if (is_constant || returned == CXType_LValueReference) return;
  if (returned == CXType_Bool) print_mutant(statement, value, "true");
  print_mutant(statement, value, returned == CXType_Bool ? "false" : "{}");
}

// What to put before a statement, so that the program stops if it gets there.
void print_probe(const Cursor& statement, const Cursor& parent) {
  std::cout << "probe\t" << statement.begin() << '\t' << statement.text().size() << '\t'
            << (parent.kind() == CXCursor_CompoundStmt ? "__builtin_trap(); "
                                                       : "if (__builtin_trap(), 0) {} else ")
            << '\n';
}

void remove_statements(const Cursor& parent) {
  const auto children = parent.children();
  const bool is_loop = parent.kind() == CXCursor_ForStmt || parent.kind() == CXCursor_CXXForRangeStmt ||
                       parent.kind() == CXCursor_WhileStmt || parent.kind() == CXCursor_CaseStmt;
  for (std::size_t at = 0; at < children.size(); ++at) {
    const Cursor& child = children[at];
    const bool is_statement = parent.kind() == CXCursor_CompoundStmt ||
                              (parent.kind() == CXCursor_IfStmt && at > 0 && at + 2 >= children.size()) ||
                              (is_loop && at + 1 == children.size());
    const bool has_an_effect = clang_isExpression(child.kind()) || child.kind() == CXCursor_BreakStmt ||
                               child.kind() == CXCursor_ContinueStmt || child.text() == "return";
    const bool ends_here = *(child.text().data() + child.text().size()) == ';';
    const bool is_a_label = child.kind() == CXCursor_CaseStmt || child.kind() == CXCursor_DefaultStmt;
    if (is_statement && !is_a_label && child.kind() != CXCursor_CompoundStmt && !child.text().empty())
      print_probe(child, parent);
    if (is_statement && has_an_effect && ends_here && !child.comes_from_a_macro())
      print_mutant(child, child.text(), "");
  }
}

bool is_a_call_of_a_macro(const Cursor& cursor) {
  const std::string_view rest(cursor.text().data());
  const auto after_the_name =
      rest.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_ ");
  return after_the_name != std::string_view::npos && rest[after_the_name] == '(';
}

void mutate(const Cursor& cursor, CXTypeKind returned) {
  // No test should have to pin the wording of an exception.
  if (cursor.kind() == CXCursor_CXXThrowExpr || cursor.kind() == CXCursor_StaticAssert) return;
  if (cursor.is_function()) returned = clang_getCursorResultType(cursor.raw()).kind;
  if (cursor.kind() == CXCursor_LambdaExpr) returned = CXType_Unexposed;
  if (!cursor.comes_from_a_macro()) {
    mutate_operator(cursor);
    mutate_constant(cursor);
    mutate_returned_value(cursor, returned);
    remove_statements(cursor);
  } else if (clang_isExpression(cursor.kind()) && is_a_call_of_a_macro(cursor)) {
    std::cout << "macro\t" << cursor.first_line() << '\n';
  }
  for (const auto& child : cursor.children()) mutate(child, returned);
}

}  // namespace

void print_mutants(const Cursor& cursor) {
  for (const auto& child : cursor.children()) mutate(child, CXType_Void);
}

}  // namespace kata::syntax
