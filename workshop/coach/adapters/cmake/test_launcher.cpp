#include "adapters/cmake/test_launcher.hpp"

#include <fmt/format.h>
#include "adapters/os/platform.hpp"
#include "adapters/tools/googletest_output.hpp"
#include "adapters/tools/test_process.hpp"
#include "model/code.hpp"
#include "text/columns.hpp"
#include "text/lists.hpp"

namespace kata {

Outcome TestLauncher::list_with_ctest() const {
  return use_ctest({"--show-only=json-v1"}, build_.variables_for(options_));
}

Outcome TestLauncher::run_with_ctest(const Arguments& arguments) const {
  return use_ctest(arguments, variables_for_tests());
}

CTestResult TestLauncher::run_directly(const RegisteredTest& test) const {
  using State = CTestResult::State;
  const Outcome outcome =
      execute_tests({.arguments = test.command,
                     .folder = test.folder,
                     .set = test.variables + variables_for_tests() + Variables{"KATA_LIFELINE=1"}},
                    options_);
  const std::string output = plain(outcome.out + outcome.err);
  if (outcome.end == Outcome::End::signalled)
    return {0, State::crashed, fmt::format("Signal {}", outcome.code), output};
  if (outcome.end != Outcome::End::exited) return {0, State::timed_out, "", output};
  return {0, outcome.code == 0 ? State::passed : State::failed, fmt::format("Exit code {}.", outcome.code),
          output};
}

// GoogleTest numbers the reports in a folder.
std::string TestLauncher::googletest_report_of(const BuiltProgram& program, int earlier_runs) const {
  const std::string name =
      file_name_of(program.path()) + (earlier_runs == 0 ? "" : fmt::format("_{}", earlier_runs));
  return plain(read_text(reports_.path() / (name + ".xml")).value_or(""));
}

std::string TestLauncher::plain(const std::string& output) const {
  return without_colours(build_.place().mirror.shortened(output));
}

Variables TestLauncher::variables_for_tests() const {
  return build_.variables_for(options_) +
         Variables{"GTEST_OUTPUT=xml:" + reports_.path().string() + "/",
                   "GTEST_FILTER=" + filter_for(options_.only, options_.left_out)};
}

// The first test that runs out of time ends the run, as it does in an exercise.
Outcome TestLauncher::use_ctest(const Arguments& arguments, const Variables& variables) const {
  const FixedAddresses fixed;
  Outcome outcome =
      execute({.arguments = Arguments{"ctest"} + arguments,
               .folder = build_.place().folder,
               .set = variables + Variables{"KATA_ALARM=3600"},
               .unset = variables_of_test_frameworks + Pieces{"CLICOLOR"},
               .timeout = std::chrono::hours(1),
               .output_limit = std::size_t{8} << 20U,
               .cancelled = options_.cancelled,
               .may_go_on =
                   [](std::string_view printed, std::size_t new_bytes) {
                     return !contains(printed.substr(printed.size() - new_bytes), ".***Timeout");
                   },
               .ends_with_the_coach = true});
  if (outcome.end == Outcome::End::not_started)
    throw Error("this project needs CTest: run " + setup_command());
  return outcome;
}

}  // namespace kata
