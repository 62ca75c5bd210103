#include "model/written_tests.hpp"

#include <iomanip>
#include <sstream>
#include "model/code.hpp"
#include "model/layout.hpp"
#include "model/source_text.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

const Pieces macros_with_a_suite = {"TEST", "TEST_F", "TEST_P", "TYPED_TEST", "TYPED_TEST_P"};
const Pieces macros_with_a_title = {"TEST_CASE", "TEST_CASE_METHOD", "TEST_CASE_FIXTURE", "SCENARIO",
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

}  // namespace

// GoogleTest calls a row "Prefix/Suite.Name/3", and a typed test "Suite/0.Name".
bool WrittenTest::is(const std::string& test) const {
  if (test == name) return true;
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
  for (const auto& line : is_source_file(path) && is_typed_code(path) ? lines_of(text) : Pieces{}) {
    ++number;
    if (const std::string name = known_test_defined_by(line, known); !name.empty())
      tests.push_back({name, number});
  }
  return tests;
}

}  // namespace kata
