#include "adapters/cmake/preambles.hpp"

#include "model/files/code.hpp"
#include "model/files/snapshot.hpp"
#include "model/source/opening.hpp"
#include "model/source/written_tests.hpp"
#include "text/strings.hpp"

namespace kata {
namespace {

// Each takes some seconds, and up to 100 MB.
constexpr std::size_t most_headers = 4;

bool has_a_guard(const std::string& header) {
  const Strings directives = opening_directives_of(header);
  if (!directives.empty() && directives[0] == "pragma once") return true;
  const bool ends_with_it = trimmed(header).substr(trimmed(header).rfind('\n') + 1).starts_with("#endif");
  return directives.size() > 1 && directives[0].starts_with("ifndef ") && ends_with_it &&
         (directives[1] + " ").starts_with("define " + text_after(directives[0], " ") + " ");
}

bool is_a_framework(const std::string& header) {
  return contains_any(header, {"gtest/gtest.h", "gmock/gmock.h", "catch2/", "catch.hpp", "doctest.h"});
}

// A header of the system's has one.
bool can_be_included_twice(const std::string& header, const Snapshot& code) {
  const std::string name = "/" + std::filesystem::path(header).filename().string();
  return is_a_framework(header) || std::all_of(code.begin(), code.end(), [&](const auto& file) {
           return !("/" + file.first).ends_with(name) || has_a_guard(file.second.text);
         });
}

// kata-compile would notice an edit of one of these too, but only after it has compiled in vain.
std::string own_headers_in(const std::string& preamble, Snapshot code) {
  std::erase_if(code, [&](const auto& file) { return !contains(preamble, file_name_of(file.first)); });
  return fingerprint(code);
}

// As a compiler reads them from a file.
std::string as_a_response_file(const Arguments& arguments) {
  std::string text;
  for (const auto& word : arguments)
    text += '"' + replaced(replaced(word, "\\", "\\\\"), "\"", "\\\"") + "\"\n";
  return text;
}

}  // namespace

std::string preamble_of(const std::string& path, const Snapshot& code, const std::string& root) {
  std::string read;
  std::string preamble;
  for (const auto& directive : opening_directives_of(code.at(path).text)) {
    // A setting of the framework's is the same when the file says it again.
    if (directive.starts_with("define CATCH_CONFIG_") || directive.starts_with("define DOCTEST_CONFIG_")) {
      read += "#" + directive + "\n";
      continue;
    }
    const std::string spelled = trimmed(text_after(directive, "include"));
    if (!directive.starts_with("include") || !(spelled.ends_with('>') || spelled.ends_with('"')) ||
        spelled.size() < 3)
      break;
    const std::string header = spelled.substr(1, spelled.size() - 2);
    if (!can_be_included_twice(header, code)) break;
    const std::string beside = (std::filesystem::path(path).parent_path() / header).lexically_normal();
    const bool is_beside = spelled.starts_with('"') && code.contains(beside);
    read += "#include " +
            (is_beside ? '"' + (std::filesystem::path(root) / beside).string() + '"' : spelled) + "\n";
    if (is_a_framework(header)) preamble = read;
  }
  return preamble;
}

Preambles::Preambles(fs::path folder, const fs::path& root, const Snapshot& code,
                     const CompileCommands& commands)
    : folder_(std::move(folder)) {
  for (const auto& [source, command] : commands) {
    const std::string path = fs::path(source).lexically_relative(root);
    // One without tests, such as a framework's main(), is seldom edited.
    if (!code.contains(path) || !has_tests(code.at(path).text) || path.ends_with(".c")) continue;
    if (includes(command, compiled_twice) || contains(joined(command, " "), " -include")) continue;

    // A command is "COMPILER FLAG… -o OBJECT -c SOURCE".
    const Header header{preamble_of(path, code, root),
                        {command.begin(), std::find(command.begin(), command.end(), "-o")}};
    const std::string key =
        digest(header.text + joined(header.compiler, " ") + own_headers_in(header.text, code));
    const std::string place = folder_ / key / "preamble.hpp";
    if (header.text.empty() || (headers_.size() == most_headers && !headers_.contains(place))) continue;
    headers_.try_emplace(place, header).first->second.sources.emplace_back(source);
  }
}

void Preambles::offer() const {
  remove_all(offers_in(folder_));
  for (const auto& [place, header] : headers_) {
    if (!fs::exists(place + ".ii") || !fs::exists(place + ".gch")) continue;
    for (const auto& source : header.sources)
      write_file(offers_in(folder_) / source.relative_path(), {place + "\n"});
  }
}

void Preambles::precompile(const Cancellation& cancelled) const {
  for (const auto& folder : entries_of(folder_)) {
    if (!headers_.contains(folder / "preamble.hpp")) remove_all(folder);
  }
  for (const auto& [place, header] : headers_) {
    if (fs::exists(place + ".ii")) continue;
    const auto compile = [&](const Arguments& arguments) {
      return execute({.arguments = arguments, .folder = folder_, .cancelled = cancelled});
    };
    const Arguments preprocess = header.compiler + Arguments{"-g0", "-E", "-dD", "-x", "c++", place};
    write_file(place, {header.text});
    write_file(place + ".flags", {as_a_response_file({preprocess.begin() + 1, preprocess.end()})});
    const std::string text = compile(preprocess).out;

    // clang would refuse it after each new copy of a header. g++ and clang both look for a .gch.
    const Arguments without_dates =
        contains(text, "#define __clang__") ? Arguments{"-Xclang", "-fno-pch-timestamp"} : Arguments{};
    const Outcome outcome = compile(header.compiler + without_dates +
                                    Arguments{"-MD", "-c", "-x", "c++-header", place, "-o", place + ".gch"});
    if (!outcome.succeeded() || !outcome.err.empty()) fs::remove(place + ".gch");
    replace_file(place + ".ii", {text});
  }
}

}  // namespace kata
