#include "syntax/cursor.hpp"

namespace kata::syntax {
namespace {

struct Place {
  explicit Place(CXSourceLocation location) {
    clang_getExpansionLocation(location, &file, &line, nullptr, &offset);
  }

  CXFile file = nullptr;
  unsigned line = 0;
  unsigned offset = 0;
};

Place start_of(CXCursor cursor) { return Place(clang_getRangeStart(clang_getCursorExtent(cursor))); }
Place end_of(CXCursor cursor) { return Place(clang_getRangeEnd(clang_getCursorExtent(cursor))); }

bool is_in_main_file(CXCursor cursor) {
  const Place start = start_of(cursor);
  if (start.file == nullptr) return false;
  return clang_Location_isFromMainFile(
      clang_getLocationForOffset(clang_Cursor_getTranslationUnit(cursor), start.file, 0));
}

}  // namespace

std::string taken_from(CXString text) {
  std::string copy = clang_getCString(text);
  clang_disposeString(text);
  return copy;
}

std::string Cursor::name() const {
  const Cursor owner(clang_getCursorSemanticParent(cursor_), source_);
  return (owner.is_class() ? owner.name() + "::" : "") + taken_from(clang_getCursorSpelling(cursor_));
}

std::vector<Cursor> Cursor::children() const {
  std::vector<CXCursor> all;
  const auto collect = [](CXCursor child, CXCursor, CXClientData list) {
    static_cast<std::vector<CXCursor>*>(list)->push_back(child);
    return CXChildVisit_Continue;
  };
  clang_visitChildren(cursor_, collect, &all);
  std::vector<Cursor> here;
  for (const CXCursor& child : all) {
    if (is_in_main_file(child)) here.emplace_back(child, source_);
  }
  return here;
}

unsigned Cursor::begin() const { return start_of(cursor_).offset; }
unsigned Cursor::end() const { return std::max(begin(), end_of(cursor_).offset); }
unsigned Cursor::first_line() const { return start_of(cursor_).line; }
unsigned Cursor::last_line() const { return end_of(cursor_).line; }

bool Cursor::is_function() const {
  const CXCursorKind own = kind();
  return own == CXCursor_FunctionDecl || own == CXCursor_CXXMethod || own == CXCursor_Constructor ||
         own == CXCursor_Destructor || own == CXCursor_ConversionFunction || own == CXCursor_FunctionTemplate;
}

// libclang 14 does not name a node's operator, so this reads what stands between the operands.
std::string_view Cursor::infix() const {
  std::vector<Cursor> operands;
  if (kind() == CXCursor_BinaryOperator || kind() == CXCursor_CompoundAssignOperator) operands = children();
  if (kind() == CXCursor_CallExpr && clang_Cursor_getNumArguments(cursor_) == 2) {
    operands = {{clang_Cursor_getArgument(cursor_, 0), source_},
                {clang_Cursor_getArgument(cursor_, 1), source_}};
  }
  if (operands.size() != 2 || operands[0].end() >= operands[1].begin() ||
      operands[1].begin() > source_.size())
    return {};
  std::string_view gap = source_.substr(operands[0].end(), operands[1].begin() - operands[0].end());
  constexpr std::string_view blanks = " \t\r\n";
  gap.remove_prefix(std::min(gap.find_first_not_of(blanks), gap.size()));
  return gap.substr(0, gap.find_first_of(blanks));
}

}  // namespace kata::syntax
