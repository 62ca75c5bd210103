#include "adapters/command/summaries.hpp"

#include <algorithm>
#include <map>

#include "adapters/tools/test_case_output.hpp"
#include "text/strings.hpp"

namespace kata {
namespace {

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
  return std::any_of(lines.begin(), lines.end(), says_so) &&
         std::all_of(lines.begin(), lines.end(), is_makes_own);
}

}  // namespace

std::optional<Summary> summary_in(const std::string& output) {
  const Strings lines = lines_of(trimmed(output));
  if (has_make_done_nothing(lines)) return Summary{};
  // CTest's own sums up those of the programs that it has run.
  const auto of_ctest = sum_of(ctests_lines, lines);
  if (of_ctest && *of_ctest != Summary{}) return of_ctest;
  auto sum = sum_of(ctests_lines + frameworks_lines, lines);
  for (const auto& cases : {summary_in_catch2_output(output, {}), summary_in_doctest_output(output, {})}) {
    if (cases.reached_the_end) add({cases.passed, cases.failed, cases.skipped}, sum);
  }
  return sum;
}

}  // namespace kata
