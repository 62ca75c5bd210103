#include "model/unrun_tests.hpp"

#include <algorithm>

#include "model/code.hpp"
#include "model/layout.hpp"
#include "model/written_tests.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

bool is_new(const std::string& test, const Snapshot& code, const Snapshot& starter) {
  if (definition_of(test, starter).line > 0) return false;
  if (definition_of(test, code).line > 0) return true;

  // A macro has made it, so only its own name is in the code.
  const std::string name = text_before(test.substr(test.rfind('.') + 1), "/");
  return std::none_of(starter.begin(), starter.end(),
                      [&](const auto& file) { return contains(file.second.text, name); });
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
  return cannot_tell || std::any_of(met.reported.begin(), met.reported.end(), is_written_there);
}

}  // namespace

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

}  // namespace kata
