#include "model/source/source.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>
#include <utility>

#include "model/files/layout.hpp"

namespace kata {
namespace {

const Strings macros_with_a_suite = {"TEST", "TEST_F", "TEST_P", "TYPED_TEST", "TYPED_TEST_P"};
const Strings macros_with_a_title = {"TEST_CASE", "TEST_CASE_METHOD", "TEST_CASE_FIXTURE", "SCENARIO",
                                     "BOOST_AUTO_TEST_CASE"};

// Just after the bracket that closes the first one from there on.
std::size_t end_of_the_brackets(const std::string& code, std::size_t from, char opening, char closing) {
  int depth = 0;
  for (std::size_t at = from; at < code.size(); ++at) {
    if (code[at] == opening) ++depth;
    if (code[at] == closing && --depth <= 0) return at + 1;
  }
  return code.size();
}

// A formatter may split a long title into several literals.
std::string title_in(const std::string& arguments) {
  std::istringstream rest(arguments.substr(std::min(arguments.find('"'), arguments.size())));
  std::string title;
  for (std::string part; (rest >> std::ws).peek() == '"' && rest >> std::quoted(part);) title += part;
  return title.empty() ? trimmed(text_before(arguments, ",")) : title;
}

std::string name_in(const std::string& macro, const std::string& arguments) {
  if (includes(macros_with_a_title, macro))
    return (macro == "SCENARIO" ? "Scenario: " : "") + title_in(arguments);
  return trimmed(text_before(arguments, ",")) + "." + trimmed(text_after(arguments, ","));
}

std::string known_test_defined_by(const std::string& line, const TestNames& known) {
  for (const auto& test : known) {
    if (contains(line, " " + text_before(test.substr(test.rfind('.') + 1), "(") + "(")) return test;
  }
  return "";
}

bool is_new(const std::string& test, const Snapshot& code, const Snapshot& starter) {
  if (definition_of(test, starter).line > 0) return false;
  if (definition_of(test, code).line > 0) return true;

  // A macro has made it, so only its own name is in the code.
  const std::string name = text_before(test.substr(test.rfind('.') + 1), "/");
  return std::ranges::none_of(starter, [&](const auto& file) { return contains(file.second.text, name); });
}

bool has_new_tests(const std::string& path, const Snapshot& code, const Snapshot& starter) {
  const std::string& text = code.at(path).text;
  if (starter.contains(path))
    return starter.at(path).text != text &&
           tests_in_cpp(text).size() > tests_in_cpp(starter.at(path).text).size();
  const bool is_a_test_program = contains_any(text, {"int main(", "int main ("}) &&
                                 !Layout::of_an_adopted_folder({}).test_code({{path, {}}}).empty();
  return is_a_test_program || has_tests(text);
}

bool has_run(const std::string& path, const Snapshot& code, const TestsMet& met) {
  if (includes(met.in_programs_that_ran, path)) return true;
  if (!includes(met.compiled, path)) return false;

  // It is a header, or in a library. A linker leaves out a library's file that nothing calls.
  const auto is_written_there = [&](const auto& test) {
    return definition_of(test, within(code, {path})).line > 0;
  };
  const bool cannot_tell = met.listed.empty() && !contains(code.at(path).text, "main");
  return cannot_tell || std::ranges::any_of(met.reported, is_written_there);
}

bool is_included(const std::string& path, const Snapshot& code) {
  const std::string mention = file_name_of(path) + '"';
  return std::ranges::any_of(code, [&](const auto& other) { return contains(other.second.text, mention); });
}

bool may_be_meant_as_code(const std::string& path) {
  return is_cpp_file(lowercase(path)) ||
         includes({"", ".c", ".cp", ".c++", ".txt"}, lowercase(ending_of(path)));
}

std::optional<Failure> tests_never_built(const Snapshot& code, const Strings& endings) {
  const Snapshot in_code_folders = within(code, code_folders);
  for (const auto& [path, file] : code) {
    const bool is_built = includes(endings, ending_of(path));
    const bool is_misnamed = in_code_folders.contains(path) && !is_built && may_be_meant_as_code(path);
    const bool is_misplaced = is_built && !in_code_folders.contains(path);
    if ((is_misnamed || is_misplaced) && has_tests(file.text) && !is_included(path, code)) {
      const std::string remedy = is_misnamed ? "end its name in .cpp" : "move it into tests/";
      return Failure{.file = path, .message = "This file's tests would never run: " + remedy};
    }
  }
  return std::nullopt;
}

}  // namespace

// GoogleTest calls a row "Prefix/Suite.Name/3", and a typed test "Suite/0.Name".
bool WrittenTest::is(const std::string& test) const {
  // Catch2 wraps a long name, even within a word.
  if (replaced(test, " ", "") == replaced(name, " ", "")) return true;
  return includes(split(text_before(test, "."), '/'), text_before(name, ".")) && contains(name, ".") &&
         text_before(text_after(test, "."), "/") == text_after(name, ".");
}

std::vector<WrittenTest> tests_in_cpp(const std::string& text) {
  if (!contains_any(text, {"TEST", "SCENARIO"})) return {};
  const std::string code = without_comments_and_literals(text);
  std::vector<WrittenTest> tests;
  std::size_t line_start = 0;
  int number = 0;
  for (const auto& line : split(code, '\n')) {
    ++number;
    const std::size_t bracket = std::exchange(line_start, line_start + line.size() + 1) + line.find('(');
    const std::string macro = contains(line, "(") ? trimmed(text_before(line, "(")) : "";
    if (!includes(macros_with_a_suite, macro) && !includes(macros_with_a_title, macro)) continue;
    const std::size_t body = end_of_the_brackets(code, bracket, '(', ')');
    const std::string arguments = text.substr(bracket + 1, body - bracket - 2);
    tests.push_back(
        {name_in(macro, arguments), number, macro, body, end_of_the_brackets(code, body, '{', '}')});
  }
  return tests;
}

Failure definition_of(const std::string& test, const Snapshot& code) {
  for (const auto& [path, file] : code) {
    for (const WrittenTest& written :
         is_cpp_file(path) ? tests_in_cpp(file.text) : std::vector<WrittenTest>{}) {
      if (written.is(test)) return {test, path, written.line};
    }
  }
  return {test};
}

std::vector<WrittenTest> tests_written_in(const std::string& path, const std::string& text,
                                          const TestNames& known) {
  if (is_cpp_file(path)) return tests_in_cpp(text);
  std::vector<WrittenTest> tests;
  int number = 0;
  for (const auto& line : is_source_file(path) && is_typed_code(path) ? lines_of(text) : Strings{}) {
    ++number;
    if (const std::string name = known_test_defined_by(line, known); !name.empty())
      tests.push_back({name, number});
  }
  return tests;
}

std::optional<Failure> added_but_not_run(const Snapshot& code, const Snapshot& starter, const TestsMet& met) {
  for (const auto& test : met.listed) {
    if (includes(met.reported, test) || contains(test, "DISABLED_") || !is_new(test, code, starter)) continue;
    Failure failure = definition_of(test, code);
    failure.message =
        "This test is built, but CTest does not run it. Check how CMakeLists.txt finds or filters the tests.";
    return failure;
  }
  for (const auto& [path, file] : code) {
    if (is_c_or_cpp_file(path) && has_new_tests(path, code, starter) && !has_run(path, code, met))
      return Failure{
          .file = path,
          .message =
              "Nothing runs this file's tests. In CMakeLists.txt, add it to a program that add_test() runs."};
  }
  return std::nullopt;
}

std::optional<Failure> file_passed_over(const Snapshot& code, const Strings& endings) {
  for (const auto& [path, file] : within(code, code_folders)) {
    if (file.kind == File::Kind::unreadable)
      return Failure{.file = path,
                     .message = "This cannot be read: fix its link or its permissions, or remove it"};
    if (file.kind == File::Kind::too_large && is_cpp_file(path))
      return Failure{.file = path,
                     .message = "This file is over 8 MiB, too large to build: split it, or remove it"};
  }
  if (auto tests = tests_never_built(code, endings)) return tests;
  for (const auto& path : paths_of(within(code, code_folders))) {
    if (ending_of(path) == ".c" && !includes(endings, ".c") && !is_included(path, code))
      return Failure{.file = path,
                     .message = "A C file is not built here: end its name in .cpp, or remove it"};
  }
  return std::nullopt;
}

}  // namespace kata
