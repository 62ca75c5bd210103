#include "model/verdict/verdict.hpp"

#include <fmt/format.h>

#include "model/files/layout.hpp"

namespace kata {

Verdict Run::verdict() const {
  if (cause == Cause::passed) return Verdict::green;
  if (cause == Cause::failed || cause == Cause::crashed || cause == Cause::timeout) return Verdict::red;
  return Verdict::amber;
}

std::string Run::printed_by(const std::string& test) const {
  for (const auto& printout : printed) {
    if (printout.test == test) return printout.text;
  }
  return "";
}

std::string name_of(Verdict verdict) { return Names{"green", "red", "amber"}.at(static_cast<int>(verdict)); }

std::string name_of(Cause cause) {
  static const Names names = {"passed",        "failed",   "crashed", "timeout",
                              "compile-error", "no-tests", "untested"};
  return names.at(static_cast<int>(cause));
}

std::string summary_of(const Run& run) {
  const std::string skipped = run.skipped > 0 ? fmt::format(", {} skipped", run.skipped) : "";
  const bool is_link_error =
      !run.failures.empty() && run.failures.front().message.starts_with(link_error_label);
  const bool has_only_an_exit_code = run.passed + run.failed + run.skipped == 0;
  if (has_only_an_exit_code && run.cause == Cause::passed) return "the command succeeded";
  if (has_only_an_exit_code && run.cause == Cause::failed) return "the command failed";
  switch (run.cause) {
    case Cause::passed:
      return fmt::format("{} passed{}", run.passed, skipped);
    case Cause::failed:
      return fmt::format("{} failed, {} passed{}", run.failed, run.passed, skipped);
    case Cause::crashed:
      return "the tests crashed";
    case Cause::timeout:
      return "the tests did not finish";
    case Cause::compile_error:
      return is_link_error ? "does not link" : "does not compile";
    case Cause::no_tests:
      return run.passed > 0 ? fmt::format("{} passed, but a new test did not run", run.passed)
                            : "no tests ran" + skipped;
    case Cause::untested:
      break;
  }
  return "kept untested";
}

std::string place_of(const Failure& failure) {
  return failure.line > 0 ? fmt::format("{}:{}", failure.file, failure.line) : failure.file;
}

std::string account_of(const Run& run) {
  if (run.failures.empty()) return summary_of(run);
  const Failure& first = run.failures.front();
  const std::string where = trimmed(place_of(first) + " " + first.test);
  return summary_of(run) + ": " + (where.empty() ? "" : where + ": ") + on_one_line(first.message);
}

}  // namespace kata
