// kata-syntax reads C++ for the coach. It is a program of its own so that the coach neither needs
// libclang nor waits for it to load.
//
//   kata-syntax outline FILE FLAG...       functions, mutants and declarations
//   kata-syntax precompile FILE FLAG...    writes FILE.pch
//   kata-syntax decisions FILE...          counts branches in each, reading no other file
#include <iostream>
#include <set>
#include <span>

#include "syntax/reports.hpp"

namespace kata::syntax {
namespace {

using Arguments = std::span<const char* const>;

// The program ends soon after, so nothing is disposed of.
CXTranslationUnit parse(const char* file, Arguments flags, unsigned options) {
  static CXIndex index = clang_createIndex(/*excludeDeclarationsFromPCH=*/1, /*displayDiagnostics=*/0);
  return clang_parseTranslationUnit(index, file, flags.data(), static_cast<int>(flags.size()), nullptr, 0,
                                    options);
}

bool report_errors(CXTranslationUnit unit) {
  if (unit == nullptr) return true;
  for (unsigned at = 0; at < clang_getNumDiagnostics(unit); ++at) {
    CXDiagnostic diagnostic = clang_getDiagnostic(unit, at);
    if (clang_getDiagnosticSeverity(diagnostic) < CXDiagnostic_Error) continue;
    std::cerr << taken_from(clang_formatDiagnostic(diagnostic, CXDiagnostic_DisplaySourceLocation)) << '\n';
    return true;
  }
  return false;
}

int outline(const char* file, Arguments flags) {
  CXTranslationUnit unit = parse(file, flags, CXTranslationUnit_KeepGoing);
  if (unit == nullptr) return 1;
  std::size_t size = 0;
  const char* source = clang_getFileContents(unit, clang_getFile(unit, file), &size);
  const Cursor root(clang_getTranslationUnitCursor(unit), {source, size});
  print_functions(root);
  print_mutants(root);
  print_declarations(root);
  // A header may lean on what its includer declared; its outline is still of use.
  return report_errors(unit) && std::string_view(file).ends_with(".cpp") ? 1 : 0;
}

int precompile(const char* file, Arguments flags) {
  CXTranslationUnit unit =
      parse(file, flags, CXTranslationUnit_ForSerialization | CXTranslationUnit_Incomplete);
  if (report_errors(unit)) return 1;
  return clang_saveTranslationUnit(unit, (file + std::string(".pch")).c_str(),
                                   clang_defaultSaveOptions(unit));
}

int count_decisions(Arguments files) {
  static const std::set<std::string> decisions = {"if", "for", "while", "case", "catch", "&&", "||", "?"};
  for (const char* file : files) {
    CXTranslationUnit unit =
        parse(file, {}, CXTranslationUnit_SingleFileParse | CXTranslationUnit_SkipFunctionBodies);
    if (unit == nullptr) return 1;
    CXToken* tokens = nullptr;
    unsigned count = 0;
    clang_tokenize(unit, clang_getCursorExtent(clang_getTranslationUnitCursor(unit)), &tokens, &count);
    std::size_t found = 0;
    for (const CXToken& token : std::span(tokens, count))
      found += decisions.count(taken_from(clang_getTokenSpelling(unit, token)));
    std::cout << found << '\n';
  }
  return 0;
}

}  // namespace
}  // namespace kata::syntax

int main(int count, char** words) {
  const kata::syntax::Arguments arguments(words, count);
  const std::string_view job = count >= 3 ? arguments[1] : "";
  if (job == "outline") return kata::syntax::outline(arguments[2], arguments.subspan(3));
  if (job == "precompile") return kata::syntax::precompile(arguments[2], arguments.subspan(3));
  if (job == "decisions") return kata::syntax::count_decisions(arguments.subspan(2));
  std::cerr << "kata-syntax works for the coach: run kata mutate or kata complexity\n";
  return 2;
}
