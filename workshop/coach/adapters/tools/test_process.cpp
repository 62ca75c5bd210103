#include "adapters/tools/output.hpp"

#include <csignal>

#include "adapters/os/machine.hpp"

namespace kata {

Variables sanitizer_options(const RunOptions& options) {
  const std::string report = options.needs_only_the_verdict ? "symbolize=0" : frame_format;
  return {"ASAN_OPTIONS=hard_rss_limit_mb=1024:max_allocation_size_mb=1024:" + report,
          "UBSAN_OPTIONS=" + report, "MallocNanoZone=0"};
}

Outcome execute_tests(Command command, const RunOptions& options) {
  command.set.push_back("KATA_FAULT=" + std::to_string(options.fault));
  if (options.needs_only_the_verdict) command.set.emplace_back("GTEST_FAIL_FAST=1");
  command.unset = variables_of_test_frameworks;
  command.timeout = options.timeout;
  command.output_limit = std::size_t{8} << 20U;
  command.cancelled = options.cancelled;
  command.ends_with_the_coach = true;
  const FixedAddresses fixed;
  Outcome outcome = execute(command);

  require_folder(command.folder);
  if (outcome.end == Outcome::End::signalled && (outcome.code == SIGKILL || outcome.code == SIGTERM))
    throw Error(
        "something outside killed the tests, perhaps for lack of memory: close other programs, and try "
        "again");
  if (outcome.out.empty() &&
      contains_any(first_line(outcome.err), {"cannot start", "error while loading", "Library not loaded"}))
    throw Error("the tests could not start: run " + spelling()("doctor") + "\n" + first_line(outcome.err));
  return outcome;
}

}  // namespace kata
