// kata-syntax reads C++ for the coach. It is a program of its own so that the coach neither needs
// libclang nor waits for it to load.
//
//   kata-syntax outline FILE FLAG...       functions, mutants and declarations
//   kata-syntax precompile FILE FLAG...    writes FILE.pch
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

// Null if the file cannot be read.
Unit parse(const char* file, Arguments flags, unsigned options) {
  static const Index index(clang_createIndex(/*excludeDeclarationsFromPCH=*/1, /*displayDiagnostics=*/0),
                           clang_disposeIndex);
  return {clang_parseTranslationUnit(index.get(), file, flags.data(), static_cast<int>(flags.size()), nullptr,
                                     0, options),
          clang_disposeTranslationUnit};
}

bool report_errors(CXTranslationUnit unit) {
  if (unit == nullptr) return true;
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
  const Unit unit = parse(file, flags, CXTranslationUnit_KeepGoing);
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

int precompile(const char* file, Arguments flags) {
  const Unit unit = parse(file, flags, CXTranslationUnit_ForSerialization | CXTranslationUnit_Incomplete);
  if (report_errors(unit.get())) return 1;
  return clang_saveTranslationUnit(unit.get(), (file + std::string(".pch")).c_str(),
                                   clang_defaultSaveOptions(unit.get()));
}

}  // namespace
}  // namespace kata::syntax

int main(int count, char** words) {
  const kata::syntax::Arguments arguments(words, count);
  const std::string_view job = count >= 3 ? arguments[1] : "";
  if (job == "outline") return kata::syntax::outline(arguments[2], arguments.subspan(3));
  if (job == "precompile") return kata::syntax::precompile(arguments[2], arguments.subspan(3));
  std::cerr << "kata-syntax works for the coach: run kata mutate or kata complexity\n";
  return 2;
}
