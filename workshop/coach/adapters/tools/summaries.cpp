#include "adapters/tools/output.hpp"

#include <algorithm>
#include <map>

#include "model/source/source.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

// "test cases: 3 | 2 passed | 1 failed"
void add_counts_in(const std::string& line, Summary& summary) {
  for (const auto& part : split(line, '|')) {
    const int count = whole_number(text_before(trimmed(part), " ")).value_or(0);
    const std::string what = text_after(trimmed(part), " ");
    if (what == "passed" || what == "failed as expected") summary.passed += count;
    if (what == "failed") summary.failed += count;
    if (what == "skipped") summary.skipped += count;
  }
  summary.reached_the_end = true;
}

class Catch2Reader {
 public:
  explicit Catch2Reader(const Snapshot& code) : code_(code) {}

  // A failed test begins with its name between two rows of dashes.
  void read(const std::string& line) {
    const bool is_dashes = line.starts_with("-------------------");
    if (is_dashes || line.starts_with("===================")) is_in_a_message_ = false;
    if (is_dashes) {
      is_in_a_heading_ = !is_in_a_heading_;
      if (is_in_a_heading_) test_.clear();
    } else if (is_in_a_heading_) {
      if (!line.starts_with(' ')) test_ = trimmed(test_ + " " + line);  // Sections are indented.
    } else if (line.ends_with(": FAILED:")) {
      begin_failure(line);
    } else if (is_in_a_message_) {
      summary_.failures.back().message += line + "\n";
    } else {
      read_summary(line);
    }
  }

  const Summary& summary() const { return summary_; }

 private:
  void begin_failure(const std::string& line) {
    is_in_a_message_ = summary_.failures.empty() || summary_.failures.back().test != test_;
    if (is_in_a_message_) summary_.failures.emplace_back(first_place_in(line, code_)).test = test_;
  }

  // "All tests passed (3 assertions in 2 test cases)"
  void read_summary(const std::string& line) {
    if (line.starts_with("test cases: ")) add_counts_in(line, summary_);
    if (line.starts_with("No tests ran")) summary_.reached_the_end = true;
    if (line.starts_with("All tests passed ("))
      add_counts_in(text_before(text_after(line, " in "), " ") + " passed", summary_);
  }

  const Snapshot& code_;
  Summary summary_;
  std::string test_;
  bool is_in_a_heading_ = false;
  bool is_in_a_message_ = false;
};

// How a line of a summary begins, word by word. The first that fits is taken. A word that ends in * is any
// word that begins so, and those in capitals after a # are counts.
const Strings ctests_lines = {"* tests passed, #FAILED tests failed out of #ALL", "No tests were found*",
                              "No test configuration file found*"};
const Strings frameworks_lines = {
    // GoogleTest
    "[ PASSED ] #PASSED test*",
    "[ FAILED ] #FAILED test*",
    "[ SKIPPED ] #SKIPPED test*",
    // CppUTest
    "OK * tests, #PASSED ran, * checks, #SKIPPED ignored,",
    "Errors (ran nothing,",
    "Errors #FAILED failures, * tests, #ALL ran,",
    // Unity
    "#ALL Tests #FAILED Failures #SKIPPED Ignored",
};

std::optional<Summary> summary_by(const std::string& pattern, const Strings& words) {
  const Strings parts = split(pattern, ' ');
  if (words.size() < parts.size()) return std::nullopt;
  std::map<std::string, int> counts;
  for (std::size_t at = 0; at < parts.size(); ++at) {
    const std::string& part = parts[at];
    if (part.starts_with('#')) {
      const auto count = whole_number(replaced(words[at], "(", ""));
      if (!count) return std::nullopt;
      counts[part] = *count;
    } else if (part.ends_with('*') ? !words[at].starts_with(text_before(part, "*")) : words[at] != part) {
      return std::nullopt;
    }
  }
  const int the_rest = std::max(counts["#ALL"] - counts["#FAILED"] - counts["#SKIPPED"], 0);
  return Summary{counts.contains("#PASSED") ? counts["#PASSED"] : the_rest, counts["#FAILED"],
                 counts["#SKIPPED"]};
}

void add(const Summary& more, std::optional<Summary>& sum) {
  const Summary before = sum.value_or(Summary{});
  sum = {before.passed + more.passed, before.failed + more.failed, before.skipped + more.skipped};
}

std::optional<Summary> sum_of(const Strings& patterns, const Strings& lines) {
  std::optional<Summary> sum;
  for (const auto& line : lines) {
    if (!contains_any(line, {"est", "OK"})) continue;
    for (const auto& pattern : patterns) {
      const auto one = summary_by(pattern, split(on_one_line(line), ' '));
      if (!one) continue;
      add(*one, sum);
      break;
    }
  }
  return sum;
}

bool has_make_done_nothing(const Strings& lines) {
  const auto says_so = [](const std::string& line) {
    return contains_any(line, {"Nothing to be done for", " is up to date."});
  };
  const auto is_makes_own = [](const std::string& line) { return contains(text_before(line, ":"), "make"); };
  return std::ranges::any_of(lines, says_so) && std::ranges::all_of(lines, is_makes_own);
}

}  // namespace

Summary summary_in_catch2_output(const std::string& output, const Snapshot& code) {
  Catch2Reader reader(code);
  for (const auto& line : lines_of(output)) reader.read(line);
  return reader.summary();
}

Summary summary_in_doctest_output(const std::string& output, const Snapshot& code) {
  Summary summary;
  std::string test;
  bool is_in_a_message = false;
  for (const auto& line : lines_of(output)) {
    if (line.starts_with("[doctest] test cases:")) add_counts_in(line, summary);
    if (line.starts_with("TEST CASE:")) test = trimmed(text_after(line, ":"));
    if (line.starts_with("  Scenario: ")) test = trimmed(line);

    // A message ends with an empty line.
    is_in_a_message = is_in_a_message && !line.empty();
    if (is_in_a_message) summary.failures.back().message += "\n" + line;
    const bool is_first_of_its_test = summary.failures.empty() || summary.failures.back().test != test;
    if (is_first_of_its_test && contains_any(line, {": ERROR: ", ": FATAL ERROR: "})) {
      const Failure place = first_place_in(line, code);
      summary.failures.push_back({test, place.file, place.line, text_after(line, "ERROR: ")});
      is_in_a_message = true;
    }
  }
  return summary;
}

Evidence evidence_in(const Summary& summary, TestNames names, const std::string& name_of_the_rest) {
  using State = TestRecord::State;
  Evidence evidence{.disabled = summary.skipped, .reached_the_end = summary.reached_the_end};

  // A test that is marked as one that may fail is printed too, but not counted as failed.
  std::vector<Failure> failures = summary.failures;
  if (summary.reached_the_end) failures.resize(summary.failed, {name_of_the_rest, "", 0, "It failed."});
  for (Failure failure : failures) {
    std::erase(names, failure.test);
    failure.message = trimmed(failure.message);
    evidence.tests.push_back({{failure.test}, State::failed, failure});
  }

  names.resize(summary.passed, name_of_the_rest);
  for (const auto& name : names) evidence.tests.push_back({{name}, State::passed});
  return evidence;
}

std::optional<Summary> summary_in(const std::string& output) {
  const Strings lines = lines_of(trimmed(output));
  if (has_make_done_nothing(lines)) return Summary{};
  // CTest's own sums up those of the programs that it has run.
  auto of_ctest = sum_of(ctests_lines, lines);
  if (of_ctest && of_ctest->passed + of_ctest->failed > 0) return of_ctest;
  auto sum = sum_of(ctests_lines + frameworks_lines, lines);
  for (const auto& cases : {summary_in_catch2_output(output, {}), summary_in_doctest_output(output, {})}) {
    if (cases.reached_the_end) add(cases, sum);
  }
  return sum;
}

}  // namespace kata
