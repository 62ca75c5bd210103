#include "adapters/cmake/cmake_tests.hpp"

#include "adapters/cmake/test_launcher.hpp"
#include "adapters/cmake/test_result.hpp"
#include "model/code.hpp"
#include "model/judge.hpp"
#include "model/parallel.hpp"
#include "model/unrun_tests.hpp"
#include "text/columns.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

bool names(const RegisteredTest& test, const BuiltProgram& program) {
  return std::any_of(test.command.begin(), test.command.end(), [&](const std::string& word) {
    return contains(word + " ", program.path() + " ") ||
           fs::path(test.folder / fs::path(word)).lexically_normal() == program.path();
  });
}

class ProjectTests {
 public:
  ProjectTests(const CMakeBuild& build, const Snapshot& code, const RunOptions& options)
      : build_(build), code_(code), options_(options) {
    auto asking = meanwhile([&] { return programs_of(build, options); });
    const Outcome listing = launcher_.list_with_ctest();
    if (!listing.succeeded()) ctests_complaint_ = listing.err + listing.out;
    registered_ = listing.succeeded() ? registered_tests_in(listing.out) : std::vector<RegisteredTest>{};
    programs_ = asking.get();
  }

  Run run_all() {
    run_registered();
    for (const BuiltProgram& program : programs_) {
      if (is_left_to_us(program)) run_directly(program);
    }
    Run run = combined(runs_);
    if (ctests_complaint_ && run.verdict() != Verdict::red)
      return {.cause = Cause::failed,
              .failed = 1,
              .failures = {{.message = "CTest failed:\n" +
                                       clipped(trimmed(launcher_.plain(*ctests_complaint_)), 1000)}}};
    return run;
  }

  TestsMet tests_met() const {
    TestsMet met{.reported = reported(), .compiled = build_.compiled_files()};
    // A script may run any of the programs.
    const bool has_scripts = std::any_of(registered_.begin(), registered_.end(), [&](const auto& test) {
      return program_of(test) == nullptr && is_wanted(test);
    });
    for (const BuiltProgram& program : programs_) {
      met.listed += program.tests;
      if (has_scripts || have_run_.contains(program.path()))
        met.in_programs_that_ran += program.target.sources;
    }
    return met;
  }

 private:
  const BuiltProgram* program_of(const RegisteredTest& test) const {
    const auto found = std::find_if(programs_.begin(), programs_.end(),
                                    [&](const auto& program) { return names(test, program); });
    return found == programs_.end() ? nullptr : &*found;
  }

  bool is_wanted(const RegisteredTest& test) const {
    const BuiltProgram* program = program_of(test);
    const bool takes_our_filter = program != nullptr && program->framework == Framework::googletest &&
                                  test.command.back() == program->path();
    return (contains(test.name, options_.only) || takes_our_filter) &&
           (program != nullptr || !build_.chosen().are_only_a_part());
  }

  void run_registered() {
    Pieces numbers;
    for (std::size_t at = 0; at < registered_.size(); ++at) {
      if (is_wanted(registered_[at])) numbers.push_back(std::to_string(at + 1));
    }
    if (numbers.empty()) return;

    Arguments arguments = {"--verbose", "--timeout",
                           std::to_string(std::chrono::duration<double>(options_.timeout).count())};
    if (numbers.size() < registered_.size())
      arguments += Arguments{"--tests-information", "0,0,0," + joined(numbers, ",")};
    if (options_.needs_only_the_verdict) arguments.emplace_back("--stop-on-failure");
    const Outcome outcome = launcher_.run_with_ctest(arguments);
    for (const CTestResult& result : results_in_ctest_output(launcher_.plain(outcome.out)))
      add(registered_.at(result.number - 1), result);
    if (!outcome.succeeded()) ctests_complaint_ = outcome.err;
  }

  void add(const RegisteredTest& test, const CTestResult& result) {
    TestCommand command{test, result};
    const BuiltProgram* program = program_of(test);
    if (program != nullptr) describe(*program, command);

    Run& run = runs_.emplace_back(run_of(command, code_));
    const auto has_tests = [](const BuiltProgram& each) { return each.framework != Framework::none; };
    if (program == nullptr || std::count_if(programs_.begin(), programs_.end(), has_tests) < 2) return;
    for (Failure& failure : run.failures)
      failure.message = "In " + program->target.name + ": " + failure.message;
  }

  void describe(const BuiltProgram& program, TestCommand& command) {
    const Pieces& words = command.test.command;
    if (const auto own = std::find(words.begin(), words.end(), program.path()); own != words.end())
      command.arguments.assign(own + 1, words.end());
    command.framework = program.framework;
    command.tests_chosen = [this, &program, &command] {
      const bool is_one_test = !command.arguments.empty() && includes(program.tests, command.test.name);
      return is_one_test ? TestNames{command.test.name}
                         : tests_chosen_by(command.arguments, program, build_, options_);
    };
    command.googletest_report = [this, &program, earlier = have_run_[program.path()]++] {
      return launcher_.googletest_report_of(program, earlier);
    };
  }

  TestNames reported() const {
    TestNames tests;
    for (const Run& run : runs_) {
      for (const Printout& each : run.printed) tests.push_back(each.test);
    }
    for (const RegisteredTest& test : registered_) {
      if (program_of(test) != nullptr || !build_.chosen().are_only_a_part()) tests.push_back(test.name);
    }
    return tests;
  }

  bool is_left_to_us(const BuiltProgram& program) const {
    const Run so_far = combined(runs_);
    if (so_far.cause == Cause::timeout ||
        (options_.needs_only_the_verdict && so_far.verdict() == Verdict::red))
      return false;
    if (have_run_.contains(program.path())) return false;
    if (program.framework == Framework::none)
      return (includes(build_.chosen().names(), program.target.name) ||
              (registered_.empty() && contains(lowercase(program.target.name), "test"))) &&
             contains(program.target.name, options_.only);

    // A script may have run it without naming it.
    const TestNames seen = reported();
    const bool has_scripts = std::any_of(registered_.begin(), registered_.end(),
                                         [&](const auto& test) { return program_of(test) == nullptr; });
    if (has_scripts && std::find_first_of(seen.begin(), seen.end(), program.tests.begin(),
                                          program.tests.end()) != seen.end())
      return false;
    return options_.only.empty() ||
           std::any_of(program.tests.begin(), program.tests.end(),
                       [&](const auto& test) { return contains(test, options_.only); });
  }

  // Nothing says where such a program is meant to run: beside its file, or at the top of the project.
  void run_directly(const BuiltProgram& program) {
    RegisteredTest test{program.target.name,
                        Pieces{program.path()} + filter_arguments_for(program.framework, options_.only),
                        fs::path(program.path()).parent_path()};
    const auto known = std::find_if(registered_.begin(), registered_.end(),
                                    [&](const auto& each) { return names(each, program); });
    if (known != registered_.end())
      std::tie(test.folder, test.variables) = std::tie(known->folder, known->variables);

    add(test, launcher_.run_directly(test));
    if (runs_.back().verdict() != Verdict::red || runs_.back().cause == Cause::timeout ||
        known != registered_.end())
      return;
    build_.clear_what_tests_left();
    test.folder = build_.place().mirror.root();
    runs_.pop_back();
    add(test, launcher_.run_directly(test));
  }

  const CMakeBuild& build_;
  const Snapshot& code_;
  const RunOptions& options_;
  TestLauncher launcher_{build_, options_};
  std::vector<RegisteredTest> registered_;
  std::vector<BuiltProgram> programs_;
  std::map<std::string, int> have_run_;  // How often, by the program's path.
  std::optional<std::string> ctests_complaint_;
  std::vector<Run> runs_;
};

}  // namespace

Run run_tests_of(const CMakeBuild& build, const Snapshot& code, const Snapshot& starter,
                 const RunOptions& options) {
  ProjectTests tests(build, code, options);
  Run run = tests.run_all();
  if (run.verdict() == Verdict::red || !options.only.empty() || !options.left_out.empty() ||
      options.needs_only_the_verdict)
    return run;
  if (const auto unrun = added_but_not_run(code, starter, tests.tests_met())) {
    run.cause = Cause::no_tests;
    run.failures = {*unrun};
  }
  return run;
}

}  // namespace kata
