#include "adapters/cmake/preambles.hpp"

#include "adapters/cmake/preamble.hpp"
#include "adapters/recipe/precompiled_header.hpp"
#include "formats/cmake_replies.hpp"
#include "model/code.hpp"
#include "model/digest.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

// Each takes some seconds, and up to 100 MB.
constexpr std::size_t most_headers = 4;

// g++ and clang both look for a .gch.
PrecompiledHeader precompiled(const fs::path& header) { return {header, ".gch"}; }

// A command is "COMPILER FLAG… -o OBJECT -c SOURCE".
Arguments without_its_files(const Arguments& command) {
  return {command.begin(), std::find(command.begin(), command.end(), "-o")};
}

}  // namespace

Preambles::Preambles(fs::path folder, fs::path root, const Snapshot& code, const CompileCommands& commands)
    : folder_(std::move(folder)), root_(std::move(root)) {
  for (const auto& [source, command] : commands) {
    const std::string path = fs::path(source).lexically_relative(root_);
    if (!code.contains(path)) continue;
    header_for_source_[source] = "";
    if (path.ends_with(".c") || includes(command, compiled_twice) ||
        contains(joined(command, " "), " -include"))
      continue;
    // One without tests, such as a framework's main(), is seldom edited.
    if (!has_tests(code.at(path).text)) continue;
    const Header header{preamble_of(path, code, root_), without_its_files(command)};
    const fs::path place = folder_ / digest(header.text + joined(header.compiler, " ")) / "preamble.hpp";
    if (header.text.empty() || (headers_.size() == most_headers && !headers_.contains(place))) continue;
    headers_[place] = header;
    header_for_source_[source] = place;
  }
}

void Preambles::forget() const {
  for (const auto& [header, content] : headers_) remove_all(header.parent_path());
}

Paths Preambles::headers_read() const {
  Paths read;
  for (const auto& [header, content] : headers_) read += precompiled(header).headers_read();
  return read;
}

void Preambles::offer() const {
  std::map<fs::path, std::string> ready;
  for (const auto& [header, content] : headers_) {
    if (precompiled(header).is_up_to_date() && exists(precompiled(header).product()))
      ready[header] = header.string() + "\n" + precompiled(header).stamp();
  }
  for (const auto& [source, header] : header_for_source_) {
    const fs::path offer = offers_in(folder_) / source.relative_path();
    const std::string before = read_text(offer).value_or("");
    if (before == ready[header]) continue;
    // The build does not know which headers its object had through the old one.
    if (!before.empty()) mark_as_used(source);
    remove(offer);
    if (!ready[header].empty()) replace_file(offer, {ready[header]});
  }
}

void Preambles::precompile(const Cancellation& cancelled) const {
  for (const auto& folder : entries_of(folder_)) {
    if (folder != offers_in(folder_) && !headers_.contains(folder / "preamble.hpp")) remove_all(folder);
  }
  for (const auto& [header, content] : headers_) {
    if (precompiled(header).is_up_to_date()) continue;
    remove_all(header.parent_path());
    write_file(header, {content.text});
    const Outcome outcome = execute({.arguments = content.compiler + precompiled(header).arguments(),
                                     .folder = folder_,
                                     .cancelled = cancelled});
    if (!outcome.succeeded() || !outcome.err.empty()) remove(precompiled(header).product());
    precompiled(header).note_as_made();
  }
}

}  // namespace kata
