#include "model/mistakes.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "model/build_mistakes.hpp"
#include "model/code.hpp"
#include "model/explanations.hpp"
#include "model/source_text.hpp"
#include "model/written_tests.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

// GoogleMock lists every expectation that it has tried. Those that are still unmet are the ones that matter.
std::string with_only_unmet_expectations(const std::string& message) {
  const std::string mark = ": tried expectation #";
  if (!contains(message, mark) || !contains(message, "unsatisfied")) return message;
  Pieces parts = {""};
  for (const auto& line : lines_of(message)) {
    if (contains(line, mark)) parts.emplace_back();
    if (!line.empty()) parts.back() += line + "\n";
  }
  std::erase_if(parts,
                [&](const auto& part) { return contains(part, mark) && !contains(part, "unsatisfied"); });
  return trimmed(joined(parts, ""));
}

std::string note_on_standard_input_in(const Snapshot& code) {
  const auto reader = first_line_where(within(without(code, {pairs_main}), code_folders),
                                       [](const auto& line) { return has_word(line, "cin"); });
  const bool is_redirected =
      reader && first_line_where(code, [](const auto& line) { return contains(line, "cin.rdbuf"); });
  return reader && !is_redirected ? fmt::format(explanation::reads_the_keyboard, place_of(*reader)) : "";
}

void explain(Failure& failure, const std::string& reads_standard_input) {
  if (const std::string shorter = with_only_unmet_expectations(failure.message); shorter != failure.message) {
    if (failure.in_full.empty()) failure.in_full = failure.message;
    failure.message = shorter;
  }
  const std::string cause =
      reads_standard_input.empty() ? explanation_for(failure.message) : reads_standard_input;
  if (!cause.empty()) failure.message += "\n" + cause;
}

bool has_an_assertion(const std::string& text) {
  return contains_any(lowercase(text),
                      {"expect", "assert", "verify", "check", "fail", "succeed", "skip", "mock", "throw"});
}

// A test may leave its checking to a helper. Then nothing is said.
std::vector<Failure> tests_that_check_nothing(const Snapshot& code) {
  std::vector<Failure> tests;
  std::string helpers;
  for (const auto& [path, file] : cpp_files_of(within(code, {"tests/"}))) {
    const std::string text = without_comments_and_literals(file.text);
    std::size_t end_of_the_last = 0;
    for (const WrittenTest& test : tests_in_cpp(file.text)) {
      if (test.begin > end_of_the_last) helpers += text.substr(end_of_the_last, test.begin - end_of_the_last);
      end_of_the_last = test.end;
      if (includes({"TEST", "TEST_F"}, test.macro) &&
          !has_an_assertion(text.substr(test.begin, test.end - test.begin)))
        tests.push_back({test.name, path, test.line, fmt::format(explanation::no_assertion, test.name)});
    }
    helpers += text.substr(end_of_the_last);
  }
  return contains_any(helpers, {"EXPECT_", "ASSERT_", "StrictMock"}) ? std::vector<Failure>{} : tests;
}

}  // namespace

Run explained(Run run, const Snapshot& code) {
  if (run.is_green()) run.warnings += tests_that_check_nothing(code);
  if (run.cause == Cause::compile_error && !run.failures.empty())
    run.failures.front() = explained_build_error(run.failures.front(), code);
  if (run.verdict() != Verdict::red) return run;
  const std::string keyboard = note_on_standard_input_in(code);
  for (Failure& failure : run.failures) explain(failure, keyboard);
  return run;
}

}  // namespace kata
