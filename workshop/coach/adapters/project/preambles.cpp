#include "adapters/project/preambles.hpp"

#include "adapters/build/compiler_output.hpp"
#include "adapters/project/preamble.hpp"
#include "formats/cmake_replies.hpp"
#include "model/digest.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

// Each takes some seconds, and up to 100 MB.
constexpr std::size_t most_headers = 4;

fs::path with_ending(const fs::path& path, const char* ending) { return path.string() + ending; }

// A command is "COMPILER FLAG… -o OBJECT -c SOURCE".
Arguments without_its_files(const Arguments& command) {
  return {command.begin(), std::find(command.begin(), command.end(), "-o")};
}

std::string stamp_of_what_went_into(const fs::path& header) {
  const Paths read = dependencies_in(read_text(with_ending(header, ".d")).value_or(""));
  return stamp_of({read.begin(), read.end()}) + stamp_of({with_ending(header, ".gch")});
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
    if (!contains_any(code.at(path).text, {"TEST(", "TEST (", "TEST_F", "TEST_P", "TEST_CASE", "SCENARIO"}))
      continue;
    const Header header{preamble_of(path, code, root_), without_its_files(command)};
    const fs::path place = folder_ / digest(header.text + joined(header.compiler, " ")) / "preamble.hpp";
    if (header.text.empty() || (headers_.size() == most_headers && !headers_.contains(place))) continue;
    headers_[place] = header;
    header_for_source_[source] = place;
  }
}

bool Preambles::is_up_to_date(const fs::path& header) const {
  return !header.empty() && read_text(with_ending(header, ".stamp")) == stamp_of_what_went_into(header);
}

void Preambles::offer() const {
  std::map<fs::path, std::string> ready;
  for (const auto& [header, content] : headers_) {
    if (is_up_to_date(header) && exists(with_ending(header, ".gch")))
      ready[header] = header.string() + "\n" + read_text(with_ending(header, ".stamp")).value_or("");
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
    if (is_up_to_date(header)) continue;
    remove_all(header.parent_path());
    write_file(header, {content.text});
    // g++ and clang both look for a .gch. A failure is stamped too, so that it is not tried again.
    const Arguments files = {"-MD",  "-MF", with_ending(header, ".d"),  "-x", "c++-header",
                             header, "-o",  with_ending(header, ".gch")};
    const Outcome outcome = execute(
        {.arguments = content.compiler + files, .folder = folder_.parent_path(), .cancelled = cancelled});
    if (!outcome.succeeded() || !outcome.err.empty()) remove(with_ending(header, ".gch"));
    write_file(with_ending(header, ".stamp"), {stamp_of_what_went_into(header)});
  }
}

}  // namespace kata
