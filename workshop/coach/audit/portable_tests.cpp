#include "audit/portable_tests.hpp"

#include <algorithm>

#include "model/code.hpp"
#include "model/written_tests.hpp"

namespace kata {
namespace {

Extent extent_of_line(const std::string& text, int line) {
  std::size_t begin = 0;
  for (; line > 1 && text.find('\n', begin) != std::string::npos; --line) begin = text.find('\n', begin) + 1;
  return {begin, std::min(text.find('\n', begin), text.size()) - begin};
}

// The innermost declaration on the line. A TEST is several that begin together, of which the longest has the
// body.
Extent declaration_on(Extent line, const std::vector<Extent>& declarations) {
  std::optional<Extent> found;
  for (const Extent& each : declarations) {
    if (each.offset >= line.end() || each.end() <= line.offset) continue;
    if (!found || std::pair(each.offset, each.length) > std::pair(found->offset, found->length)) found = each;
  }
  return found.value_or(line);
}

// Blanks, so that every other line and offset stays where it was.
void cut_out(std::string& text, Extent extent) {
  const auto begin = text.begin() + static_cast<std::ptrdiff_t>(extent.offset);
  std::replace_if(
      begin, begin + static_cast<std::ptrdiff_t>(extent.length), [](char letter) { return letter != '\n'; },
      ' ');
}

// For errors that no line explains, such as the linker's.
Snapshot files_that_build_alone(Snapshot tests, const Snapshot& reference, const TestRunner& runner) {
  Paths units = paths_of(tests);
  std::erase_if(units, [&](const auto& path) { return !has_tests(tests.at(path).text); });
  const Snapshot headers = without(tests, units);
  for (const auto& unit : units) {
    const Snapshot alone = overlaid(headers, within(tests, {unit}));
    if (!runner.build(with_tests(reference, alone), {})->errors().empty()) tests.erase(unit);
  }
  return tests;
}

}  // namespace

PortableTests port_tests(const Snapshot& own, const Snapshot& reference, const AuditTools& tools) {
  Snapshot tests = within(own, {"tests/"});
  Outlines outlines;
  std::string first_error;
  while (true) {
    const Run run = tools.runner.run(with_tests(reference, tests));
    if (run.cause != Cause::compile_error) return {with_tests(reference, tests), run, first_error};
    if (first_error.empty())
      first_error = trimmed(place_of(run.failures.front()) + " " + run.failures.front().message);

    if (outlines.empty() && tools.reader.is_installed()) outlines = tools.reader.outlines_of(own, "tests/");
    const Snapshot before = tests;
    for (const auto& error : run.failures) {
      if (!tests.contains(error.file) || !outlines.contains(error.file)) continue;
      std::string& text = tests.at(error.file).text;
      cut_out(text, declaration_on(extent_of_line(text, error.line), outlines.at(error.file).declarations));
    }
    if (tests == before) tests = files_that_build_alone(tests, reference, tools.runner);
    if (tests == before) return {with_tests(reference, tests), run, first_error};
  }
}

}  // namespace kata
