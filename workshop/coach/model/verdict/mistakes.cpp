#include "model/verdict/verdict.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <tuple>

#include "model/source/source.hpp"

namespace kata {
namespace {

struct Explanation {
  Strings signs;  // Any one is enough. clang's come first, and then those of g++. In a sign, * is any text.
  std::string sentence;
};

const std::vector<Explanation> explanations = {
    {{"does not match any declaration in", "no declaration matches"},
     "The name, the parameters and any const must be the same here and in the class."},
    {{"is a private member of", "is private within this context"},
     "Only the class itself can use what is private. Use its public functions."},
    {{"but function is not marked const", "as 'this' argument discards qualifiers"},
     "On a const object, only functions that are marked const can be called."},
    {{"within const member function", "member '*' in read-only object"},
     "A function that is marked const cannot change the object."},
    {{"non-static member function must be called", "invalid use of non-static member function"},
     "To call a function, write () after its name."},
    {{"base of member reference is a function", "which is of non-class type '*()'"},
     "This name is a function. Note that `Game game();` declares one: for an object, write `Game game;`."},
    {{"' file not found", ".h*: No such file or directory"},
     "Check the file's name in this #include. Letter case counts."},
    {{"undeclared identifier 'std'", "named '*' in namespace 'std'",
      "undefined template 'std::", "in namespace 'std' does not name", "is not a member of 'std'"},
     "Is an #include missing at the top of this file? For std::vector, write #include <vector>."},
    {{"redefinition of '*_Test'"}, "Two tests have the same name. Rename one."},
    {{"unexpected character <U+", "character <U+*> not allowed", "non-ASCII characters are not",
      "extended character", "stray '\\"},
     "This line has a character that C++ does not know, such as a curly quote. Type it again."},
    {{" is defined twice"}, "Keep one body. If it is in a header, move it to a .cpp file or mark it inline."},
    {{"Link error: a virtual function of"}, "Give it one, or make it = 0."},
    {{"Link error: two files have a test"}, "Rename one."},
    {{"Expected equality*Which is: 0x*Which is: 0x"},
     "These are pointers, so their addresses were compared. For text, use std::string or EXPECT_STREQ."},
    // The checks fill what was never set with one byte over and over, which as an int is one of these.
    {{"-10947955", "-10947956", "-14316557", "-14316558", "-168430"},
     "Such a number comes from a variable or member that was never given a value."},
    {{"std::bad_alloc"}, explanation::out_of_memory},
};

bool has_sign(const std::string& message, const std::string& sign) {
  std::size_t at = 0;
  for (const auto& part : split(sign, '*')) {
    at = message.find(part, at);
    if (at == std::string::npos) return false;
    at += part.size();
  }
  return true;
}

// Empty unless the message has the signs of a known mistake.
std::string explanation_for(const std::string& message) {
  for (const auto& [signs, sentence] : explanations) {
    if (std::ranges::any_of(signs, [&](const auto& sign) { return has_sign(message, sign); }))
      return sentence;
  }
  return "";
}

// GoogleMock lists every expectation that it has tried. Those that are still unmet are the ones that matter.
std::string with_only_unmet_expectations(const std::string& message) {
  const std::string mark = ": tried expectation #";
  if (!contains(message, mark) || !contains(message, "unsatisfied")) return message;
  Strings parts = {""};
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

// Any macro may be one.
bool has_an_assertion(const std::string& text) {
  const auto is_a_capital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
  for (auto bracket = text.find('(', 2); bracket != std::string::npos;
       bracket = text.find('(', bracket + 1)) {
    if (is_a_capital(text[bracket - 1]) && is_a_capital(text[bracket - 2])) return true;
  }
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

const std::string undefined_mark = " is declared but not defined";

Snapshot headers_of(Snapshot code) {
  std::erase_if(code, [](const auto& file) { return !ending_of(file.first).starts_with(".h"); });
  return code;
}

// "roll" in "void bowling::Game::roll(int)".
std::string last_name_in(const std::string& declaration) {
  const std::string head = trimmed(text_before(declaration, "("));
  return head.substr(head.find_last_of(" :*&") + 1);
}

// A header's missing } shows as an error in the file that includes it.
std::optional<Failure> brace_behind(const Failure& error, const Snapshot& code) {
  for (const auto& path : Paths{error.file} + paths_of(headers_of(code))) {
    const bool was_read =
        path == error.file ||
        (code.contains(error.file) && contains(code.at(error.file).text, file_name_of(path) + '"'));
    const auto brace =
        was_read && code.contains(path) ? unmatched_brace_in(code.at(path).text) : std::nullopt;
    if (!brace || (path == error.file && brace->is_never_closed && error.line < brace->line)) continue;
    const std::string cause = brace->is_never_closed ? explanation::missing_brace : explanation::extra_brace;
    return Failure{
        "", path, brace->line,
        fmt::format("{}\nThe compiler says: {}: {}", cause, place_of(error), first_line(error.message)),
        error.in_full};
  }
  return std::nullopt;
}

// The class of a header that declares this function, if no file defines it as that class's.
std::optional<std::string> class_that_lacks(const std::string& function, const Snapshot& code) {
  if (first_line_where(code, [&](const auto& line) {
        return !line.starts_with(' ') && contains(line, "::" + function + "(");
      }))
    return std::nullopt;
  for (const auto& [path, header] : headers_of(code)) {
    std::string open_class;
    for (const auto& line : lines_of(without_comments_and_literals(header.text))) {
      if (line.starts_with("class ") || line.starts_with("struct "))
        open_class = split(on_one_line(replaced(line, "{", " ")) + " ?", ' ').at(1);
      if (!open_class.empty() && contains(line, " " + function + "(") && !contains(line, "{") &&
          !contains(line, "return"))
        return open_class;
      if (line.find_first_of(" \t") != 0 && trimmed(line).ends_with(';')) open_class.clear();
    }
  }
  return std::nullopt;
}

bool begins_a_function(const std::string& line) {
  return !line.empty() && std::isalpha(static_cast<unsigned char>(line[0])) && contains(line, "(") &&
         !trimmed(line).ends_with(';');
}

// For a function that begins at that place.
std::optional<std::string> missing_class_name_at(const Failure& place, const Snapshot& code) {
  const std::string function = last_name_in(line_at(code.at(place.file).text, place.line));
  const auto owner = class_that_lacks(function, code);
  if (!owner) return std::nullopt;
  return fmt::format(explanation::missing_class_name, place_of(place), *owner, function);
}

std::optional<std::string> missing_class_name_around(Failure place, const Snapshot& code) {
  const bool is_about_a_member =
      contains_any(place.message,
                   {"undeclared identifier", "not declared in this scope", "non-member function", "'this'"});
  if (!is_about_a_member || !code.contains(place.file)) return std::nullopt;
  const Strings lines = lines_of(without_comments_and_literals(code.at(place.file).text));
  place.line = std::min(place.line, static_cast<int>(lines.size()));
  while (place.line > 0 && !begins_a_function(lines[place.line - 1])) --place.line;
  return place.line > 0 ? missing_class_name_at(place, code) : std::nullopt;
}

Failure explained_missing_body(Failure error, const Snapshot& code) {
  const std::string function = last_name_in(text_before(error.message, undefined_mark));
  const auto unqualified = first_line_where(without(code, paths_of(headers_of(code))), [&](const auto& line) {
    return begins_a_function(line) && last_name_in(line) == function;
  });
  const auto cause = unqualified ? missing_class_name_at(*unqualified, code) : std::nullopt;
  const auto declared = first_line_where(headers_of(code), [&](const auto& line) {
    return has_word(line, function) && !contains(line, "class ") && !contains(line, "struct ");
  });
  if (const auto& place = cause ? unqualified : declared)
    std::tie(error.file, error.line) = std::tie(place->file, place->line);
  error.message += "\n" + cause.value_or(explanation::missing_body);
  return error;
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

Failure explained_build_error(Failure error, const Snapshot& code) {
  if (contains(first_line(error.message), undefined_mark)) return explained_missing_body(error, code);
  if (const auto brace = error.line > 0 ? brace_behind(error, code) : std::nullopt) return *brace;
  const std::string cause =
      missing_class_name_around(error, code).value_or(explanation_for(first_line(error.message)));
  if (!cause.empty()) error.message += "\n" + cause;
  return error;
}

std::optional<Failure> second_main_in(const Snapshot& files) {
  if (first_line_where(files, [](const auto& line) { return contains(line, "RUN_ALL_TESTS"); }))
    return std::nullopt;
  auto place = first_line_where(
      files, [](const auto& line) { return contains(line, "int ") && has_word(line, "main"); });
  if (place) place->message = explanation::second_main;
  return place;
}

}  // namespace kata
