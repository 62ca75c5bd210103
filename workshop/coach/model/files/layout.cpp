#include "model/files/layout.hpp"

#include <algorithm>
#include <cctype>
#include <tuple>

#include "model/source/source.hpp"

namespace kata {
namespace {

// "src/GildedRoseUnitTests.cc" has the words src, gilded, rose, unit, tests and cc.
Strings words_of(const std::string& path) {
  std::string spaced;
  for (const unsigned char letter : path) {
    if (std::isupper(letter) && !spaced.empty() && !std::isupper(static_cast<unsigned char>(spaced.back())))
      spaced += ' ';
    spaced += std::isalpha(letter) ? static_cast<char>(letter) : ' ';
  }
  return split(on_one_line(lowercase(spaced)), ' ');
}

bool has_any(const Strings& words, const Strings& wanted) {
  return std::ranges::any_of(words, [&](const auto& word) { return includes(wanted, word); });
}

bool is_about_testing(const std::string& path, const std::string& text) {
  const Strings frameworks = {"gtest/gtest", "gmock/gmock", "catch2/catch",
                              "catch.hpp",   "doctest.h",   "ApprovalTests"};
  return has_any(words_of(path),
                 {"test", "tests", "testing", "unittest", "unittests", "spec", "specs", "conftest"}) ||
         is_approval_file(path) || (is_cpp_file(path) && (has_tests(text) || contains_any(text, frameworks)));
}

bool is_someone_elses(const std::string& path) {
  const Strings folders = split(lowercase(path), '/');
  return has_any(folders, {"third_party", "third-party", "thirdparty", "3rdparty", "vendor", "external",
                           "extern", "deps", "googletest", "googlemock", "gtest", "gmock", "catch2",
                           "catch.hpp", "doctest.h"}) ||
         folders.back().starts_with("catch_amalgamated");
}

// "check.py" in "python3 -u check.py shop.py", and any script that the command mentions.
bool is_the_commands_script(const std::string& path, const File& file, const Strings& command) {
  const auto is_this_file = [&](const std::string& word) { return word == path || word == "./" + path; };
  const auto is_operand = [](const std::string& word) { return !word.starts_with('-'); };
  if (command.empty()) return false;
  const auto operand = std::find_if(command.begin() + 1, command.end(), is_operand);
  if (operand != command.end() && is_this_file(*operand)) return true;

  const Strings words = split(replaced(joined(command, " "), ";", " "), ' ');
  const bool is_a_script =
      file.kind == File::Kind::executable || file.text.starts_with("#!") || ending_of(path) == ".sh";
  return is_a_script && std::ranges::any_of(words, is_this_file);
}

bool is_no_code(const std::string& path) {
  const std::string name = lowercase(file_name_of(path));
  return path.starts_with('.') ||
         includes({"cmakelists.txt", "makefile", "gnumakefile", "meson.build", "license"}, name) ||
         includes({".cmake", ".mk", ".toml", ".json", ".xml", ".gradle", ".lock", ".md"}, ending_of(name));
}

std::string with_the_invisible_named(std::string line) {
  line = replaced(line, "\xEF\xBB\xBF", "<byte-order mark>");
  line = replaced(line, "\xC2\xA0", "<no-break space>");
  line = replaced(line, "\xE2\x80\x8B", "<zero-width space>");
  line = replaced(line, "\t", "<tab>");
  return line.ends_with(' ') ? line + "<end of line>" : line;
}

}  // namespace

bool is_source_file(std::string_view path) {
  const Strings endings = {".c",  ".cs", ".go", ".java", ".js",    ".mjs", ".kt", ".php",
                           ".py", ".rb", ".rs", ".sh",   ".swift", ".ts",  ".md"};
  return is_cpp_file(path) || includes(endings, ending_of(path));
}

bool is_typed_code(std::string_view path) {
  const bool is_a_note = includes({".md", ".txt", ".rst", ".adoc", ".org"}, lowercase(ending_of(path))) &&
                         !path.ends_with("CMakeLists.txt");
  return !is_a_note && !is_approval_file(path) && !path.ends_with("retro.html") &&
         !path.ends_with(Manifest::path);
}

Paths files_past_the_limit(const std::map<std::string, std::size_t>& sizes) {
  std::vector<std::tuple<bool, std::size_t, std::string>> in_order;
  in_order.reserve(sizes.size());
  for (const auto& [path, size] : sizes) in_order.emplace_back(!is_source_file(path), size, path);
  std::sort(in_order.begin(), in_order.end());
  Paths past;
  std::size_t files = 0;
  std::size_t bytes = 0;
  for (const auto& [is_data, size, path] : in_order) {
    if (size > largest_file || bytes + size > largest_kata || files == most_files_in_a_kata) {
      past.push_back(path);
    } else {
      ++files;
      bytes += size;
    }
  }
  return past;
}

Layout Layout::of_an_exercise() { return {code_folders, {}}; }

bool Layout::is_source_of_the_kata(const std::string& path) const {
  const std::string name = file_name_of(path);
  if (path == Manifest::path || name == ".gitignore") return true;
  if (contains("/" + path, "/.")) return false;
  if (is_c_or_cpp_file(path) || name == "test_list.md" || includes({".tpp", ".ipp", ".inl"}, ending_of(path)))
    return true;
  const bool builds = includes({"CMakeLists.txt", "CMakePresets.json", "Makefile", "meson.build"}, name) ||
                      ending_of(path) == ".cmake";
  return built_folders_.empty() && (builds || (is_source_file(path) && is_typed_code(path)));
}

std::string Layout::code_fingerprint(const Snapshot& files) const {
  Snapshot code = built_folders_.empty() ? without(files, {Manifest::path}) : within(files, built_folders_);
  std::erase_if(code,
                [](const auto& file) { return is_editor_litter(file.first) || contains(file.first, "/."); });
  return fingerprint(code);
}

std::string Layout::typed_fingerprint(Snapshot files) const {
  std::erase_if(files, [](const auto& file) { return !is_typed_code(file.first); });
  return code_fingerprint(files);
}

Snapshot Layout::production_code(const Snapshot& files) const {
  if (!built_folders_.empty()) return within(files, {"src/"});
  Snapshot code;
  for (const auto& [path, file] : files) {
    const bool tests_the_code =
        is_about_testing(path, file.text) || is_the_commands_script(path, file, command_);
    if (!is_no_code(path) && !is_someone_elses(path) && !tests_the_code) code[path] = file;
  }
  return code;
}

Snapshot Layout::test_code(const Snapshot& files) const {
  if (!built_folders_.empty()) return within(files, {"tests/"});
  Snapshot tests = without(files, paths_of(production_code(files)));
  std::erase_if(tests,
                [](const auto& file) { return is_no_code(file.first) || is_someone_elses(file.first); });
  return tests;
}

Snapshot Layout::with_code_of(const Snapshot& others, const Snapshot& files) const {
  if (built_folders_.empty())
    return overlaid(without(others, {Manifest::path}), within(files, {Manifest::path}));
  return with_folders_of(others, {"src/", "tests/"}, files);
}

std::string Received::approved_path() const {
  const std::string_view mark = ".received.";
  return std::string(path).replace(path.rfind(mark), mark.size(), ".approved.");
}

bool is_received_file(std::string_view path) { return contains(file_name_of(path), ".received."); }

bool is_approval_file(std::string_view path) {
  return is_received_file(path) || contains(file_name_of(path), ".approved.");
}

Strings readable_lines_of(const std::string& diff) {
  Strings lines;
  for (const auto& line : lines_of(text_after(text_after(diff, "@@ -"), "\n"))) {
    if (line.starts_with('-') || line.starts_with('+')) {
      lines.push_back(line.substr(0, 1) + " " + with_the_invisible_named(line.substr(1)));
    } else if (line.starts_with('\\') && !lines.empty()) {
      if (!lines.back().starts_with(' ')) lines.back() += "<no line end>";
    } else {
      lines.push_back(line.starts_with("@@") ? "  …" : " " + line);
    }
  }
  return lines;
}

}  // namespace kata
