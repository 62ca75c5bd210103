// kata-syntax reads C++ for the coach. It is a program of its own so that the coach neither needs
// libclang nor waits for it to load.
//
//   kata-syntax outline FILE FLAG...       functions, mutants and declarations
//   kata-syntax precompile FILE FLAG...    writes FILE.pch
//   kata-syntax decisions FILE...          counts branches in each, reading no other file
//   kata-syntax tokens FILE                its keywords, literals and comments, reading no other file
#include <array>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <set>
#include <span>

#include "syntax/reports.hpp"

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

// False if the file cannot be read.
bool for_each_token(const char* file, const std::function<void(CXTranslationUnit, CXToken)>& visit) {
  const std::array flags = {"-std=c++20"};
  const Unit unit =
      parse(file, flags, CXTranslationUnit_SingleFileParse | CXTranslationUnit_SkipFunctionBodies);
  if (unit == nullptr) return false;
  CXFile whole = clang_getFile(unit.get(), file);
  std::size_t size = 0;
  clang_getFileContents(unit.get(), whole, &size);
  CXToken* tokens = nullptr;
  unsigned count = 0;
  clang_tokenize(unit.get(),
                 clang_getRange(clang_getLocationForOffset(unit.get(), whole, 0),
                                clang_getLocationForOffset(unit.get(), whole, size)),
                 &tokens, &count);
  for (const CXToken& token : std::span(tokens, count)) visit(unit.get(), token);
  clang_disposeTokens(unit.get(), tokens, count);
  return true;
}

int count_decisions(Arguments files) {
  static const std::set<std::string> decisions = {"if", "for", "while", "case", "catch", "&&", "||", "?"};
  for (const char* file : files) {
    std::size_t found = 0;
    const auto count = [&](CXTranslationUnit unit, CXToken token) {
      found += decisions.count(taken_from(clang_getTokenSpelling(unit, token)));
    };
    if (!for_each_token(file, count)) return 1;
    std::cout << found << '\n';
  }
  return 0;
}

void print_token(CXTranslationUnit unit, CXToken token) {
  static const std::map<CXTokenKind, std::string> kinds = {
      {CXToken_Keyword, "keyword"}, {CXToken_Literal, "literal"}, {CXToken_Comment, "comment"}};
  const auto kind = kinds.find(clang_getTokenKind(token));
  if (kind == kinds.end()) return;
  unsigned begin = 0;
  unsigned end = 0;
  clang_getFileLocation(clang_getRangeStart(clang_getTokenExtent(unit, token)), nullptr, nullptr, nullptr,
                        &begin);
  clang_getFileLocation(clang_getRangeEnd(clang_getTokenExtent(unit, token)), nullptr, nullptr, nullptr,
                        &end);
  std::cout << kind->second << '\t' << begin << '\t' << end - begin << '\n';
}

}  // namespace
}  // namespace kata::syntax

int main(int count, char** words) {
  const kata::syntax::Arguments arguments(words, count);
  const std::string_view job = count >= 3 ? arguments[1] : "";
  if (job == "outline") return kata::syntax::outline(arguments[2], arguments.subspan(3));
  if (job == "precompile") return kata::syntax::precompile(arguments[2], arguments.subspan(3));
  if (job == "decisions") return kata::syntax::count_decisions(arguments.subspan(2));
  if (job == "tokens") return kata::syntax::for_each_token(arguments[2], kata::syntax::print_token) ? 0 : 1;
  std::cerr << "kata-syntax works for the coach: run kata mutate or kata complexity\n";
  return 2;
}
