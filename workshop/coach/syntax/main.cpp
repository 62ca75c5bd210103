// kata-syntax FILE FLAG... prints the functions, mutants and declarations of a C++ file. It is a program of
// its own so that the coach neither needs libclang nor waits for it to load.

#include <iostream>
#include <memory>
#include <span>

#include "syntax/cursor.hpp"

namespace kata::syntax {
namespace {

using Arguments = std::span<const char* const>;
using Index = std::unique_ptr<void, decltype(&clang_disposeIndex)>;
using Unit = std::unique_ptr<CXTranslationUnitImpl, decltype(&clang_disposeTranslationUnit)>;
using Diagnostic = std::unique_ptr<void, decltype(&clang_disposeDiagnostic)>;

bool report_errors(CXTranslationUnit unit) {
  for (unsigned at = 0; at < clang_getNumDiagnostics(unit); ++at) {
    const Diagnostic diagnostic(clang_getDiagnostic(unit, at), clang_disposeDiagnostic);
    if (clang_getDiagnosticSeverity(diagnostic.get()) < CXDiagnostic_Error) continue;
    std::cerr << taken_from(clang_formatDiagnostic(diagnostic.get(), CXDiagnostic_DisplaySourceLocation))
              << '\n';
    return true;
  }
  return false;
}

int outline(const char* file, Arguments flags) {
  const Index index(clang_createIndex(/*excludeDeclarationsFromPCH=*/0, /*displayDiagnostics=*/0),
                    clang_disposeIndex);
  const Unit unit(clang_parseTranslationUnit(index.get(), file, flags.data(), static_cast<int>(flags.size()),
                                             nullptr, 0, CXTranslationUnit_KeepGoing),
                  clang_disposeTranslationUnit);
  if (unit == nullptr) return 1;
  std::size_t size = 0;
  const char* source = clang_getFileContents(unit.get(), clang_getFile(unit.get(), file), &size);
  const Cursor root(clang_getTranslationUnitCursor(unit.get()), {source, size});
  print_functions(root);
  print_mutants(root);
  print_declarations(root);
  // A header may lean on what its includer declared; its outline is still of use.
  return report_errors(unit.get()) && std::string_view(file).ends_with(".cpp") ? 1 : 0;
}

}  // namespace
}  // namespace kata::syntax

int main(int count, char** words) {
  const kata::syntax::Arguments arguments(words, count);
  if (count > 2) return kata::syntax::outline(arguments[1], arguments.subspan(2));
  std::cerr << "kata-syntax works for the coach: run kata mutate or kata complexity\n";
  return 2;
}
