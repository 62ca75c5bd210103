#include "adapters/cmake/cmake_project.hpp"

#include <fmt/format.h>

#include "adapters/os/machine.hpp"
#include "adapters/tools/output.hpp"
#include "model/files/snapshot.hpp"
#include "model/parallel.hpp"

namespace kata {
namespace {

bool names(const RegisteredTest& test, const BuiltProgram& program) {
  return std::ranges::any_of(test.command, [&](const std::string& word) {
    return contains(word + " ", program.path() + " ") ||
           fs::path(test.folder / fs::path(word)).lexically_normal() == program.path();
  });
}

class ProjectTests {
 public:
  ProjectTests(const CMakeBuild& build, const RunOptions& options) : build_(build), options_(options) {
    auto asking = meanwhile([&] { return programs_of(build, options); });
    const Outcome listing = build.use_ctest({.arguments = {"--show-only=json-v1"},
                                             .set = build.variables_for(options),
                                             .cancelled = options.cancelled});
    if (!listing.succeeded()) ctests_complaint_ = listing.err + listing.out;
    registered_ = listing.succeeded() ? registered_tests_in(listing.out) : std::vector<RegisteredTest>{};
    programs_ = asking.get();
  }

  AllTests run_all() {
    run_registered();
    for (const BuiltProgram& program : programs_) {
      if (is_left_to_us(program)) run_unregistered(program);
    }
    AllTests all{.run = combined(runs_), .met = {.reported = reported()}};
    if (ctests_complaint_ && all.run.verdict() != Verdict::red)
      all.run = {
          .cause = Cause::failed,
          .failed = 1,
          .failures = {{.message = "CTest failed:\n" + clipped(trimmed(plain(*ctests_complaint_)), 1000)}}};
    bool has_run_a_script = false;  // It may have run any of the programs.
    for (const RegisteredTest& test : registered_) {
      if (program_of(test) != nullptr) continue;
      has_run_a_script = has_run_a_script || is_wanted(test);
      if (!build_.choice().targets.empty())
        all.left_out_by_the_targets.push_back(text_before(test.name, "_NOT_BUILT"));
    }
    for (const BuiltProgram& program : programs_) {
      all.met.listed += program.tests;
      if (has_run_a_script || have_run_.contains(program.path()))
        all.met.in_programs_that_ran += program.target.sources;
    }
    return all;
  }

 private:
  std::string plain(const std::string& output) const {
    return without_colours(build_.mirror().shortened(output));
  }

  // The first test that runs out of time ends the run, as it does in an exercise.
  std::vector<CTestResult> run_with_ctest(Arguments arguments) {
    arguments += Arguments{"--verbose", "--parallel", "1"};
    // A preset has the limit in it already, behind any of its own.
    if (build_.choice().preset.empty() || options_.needs_only_the_verdict)
      arguments +=
          Arguments{"--timeout", std::to_string(std::chrono::duration<double>(options_.timeout).count())};
    if (options_.needs_only_the_verdict) arguments.emplace_back("--stop-on-failure");
    const Variables for_googletest = {
        "GTEST_OUTPUT=xml:" + reports_.path().string() + "/",
        "GTEST_FILTER=" + filter_for(options_.only, options_.left_out, options_.chosen)};
    const Variables for_leaks = options_.needs_only_the_verdict
                                    ? Variables{}
                                    : Variables{"KATA_LEAKS=" + (build_.folder() / "kata-leak").string()};
    const auto is_in_time = [](std::string_view printed, std::size_t new_bytes) {
      return !contains(printed.substr(printed.size() - new_bytes), ".***Timeout");
    };
    const Outcome outcome =
        build_.use_ctest({.arguments = arguments,
                          .set = build_.variables_for(options_) + for_googletest + for_leaks,
                          .cancelled = options_.cancelled,
                          .may_go_on = is_in_time});
    if (!outcome.succeeded()) ctests_complaint_ = outcome.err;
    return results_in_ctest_output(plain(outcome.out));
  }

  const BuiltProgram* program_of(const RegisteredTest& test) const {
    const auto found =
        std::ranges::find_if(programs_, [&](const auto& program) { return names(test, program); });
    return found == programs_.end() ? nullptr : &*found;
  }

  bool is_asked_for(const std::string& test) const {
    return options_.chosen.empty() ? contains(test, options_.only) : includes(options_.chosen, test);
  }

  bool is_wanted(const RegisteredTest& test) const {
    const auto names_a_chosen_test = [&](const auto& word) {
      return includes(options_.chosen, text_after(word, "--gtest_filter="));
    };
    if (std::ranges::any_of(test.command, names_a_chosen_test)) return true;
    const BuiltProgram* program = program_of(test);
    const bool takes_our_filter = program != nullptr && program->framework == Framework::googletest &&
                                  test.command.back() == program->path();
    return (is_asked_for(test.name) || takes_our_filter) &&
           (program != nullptr || build_.choice().targets.empty());
  }

  void run_registered() {
    Strings numbers;
    std::multimap<std::string, RegisteredTest> waiting;
    for (std::size_t at = 0; at < registered_.size(); ++at) {
      if (is_wanted(registered_[at])) numbers.push_back(std::to_string(at + 1));
      waiting.emplace(registered_[at].name, registered_[at]);
    }
    if (numbers.empty()) return;
    const bool are_all = numbers.size() == registered_.size();
    for (const CTestResult& result :
         run_with_ctest(are_all ? Arguments{} : Arguments{"-I", "0,0,0," + joined(numbers, ",")})) {
      // A preset may filter the listing, so CTest's numbers are not its places. Namesakes come in its order.
      const auto test = waiting.lower_bound(result.name);
      const bool is_listed = test != waiting.end() && test->first == result.name;
      add(is_listed ? waiting.extract(test).mapped() : RegisteredTest{result.name}, result);
    }
  }

  void add(const RegisteredTest& test, const CTestResult& result) {
    TestCommand command{test, result};
    const BuiltProgram* program = program_of(test);
    if (program != nullptr) describe(*program, command);

    Run& run = runs_.emplace_back(run_of(command, code_));
    const auto has_tests = [](const BuiltProgram& each) { return each.framework != Framework::none; };
    if (program == nullptr || std::ranges::count_if(programs_, has_tests) < 2) return;
    for (Printout& each : run.printed) each.sources = program->target.sources;
    for (Failure& failure : run.failures)
      failure.message = "In " + program->target.name + ": " + failure.message;
  }

  void describe(const BuiltProgram& program, TestCommand& command) {
    const Strings& words = command.test.command;
    if (const auto own = std::find(words.begin(), words.end(), program.path()); own != words.end())
      command.arguments.assign(own + 1, words.end());
    command.framework = program.framework;
    command.tests_chosen = [this, &program, &command] {
      const bool is_one_test = !command.arguments.empty() && includes(program.tests, command.test.name);
      return is_one_test ? TestNames{command.test.name}
                         : tests_chosen_by(command.arguments, program, build_, options_);
    };
    command.googletest_report = [this, &program, earlier = have_run_[program.path()]++] {
      // GoogleTest numbers the reports in a folder.
      const std::string name =
          file_name_of(program.path()) + (earlier == 0 ? "" : fmt::format("_{}", earlier));
      return plain(read_text(reports_.path() / (name + ".xml")).value_or(""));
    };
  }

  TestNames reported() const {
    TestNames tests;
    for (const Run& run : runs_) {
      for (const Printout& each : run.printed) tests.push_back(each.test);
    }
    for (const RegisteredTest& test : registered_) {
      if (program_of(test) != nullptr || build_.choice().targets.empty()) tests.push_back(test.name);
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
      return (includes(build_.choice().targets, program.target.name) ||
              (registered_.empty() && contains(lowercase(program.target.name), "test"))) &&
             contains(program.target.name, options_.only);

    // A script may have run it without naming it.
    const TestNames seen = reported();
    const bool has_scripts =
        std::ranges::any_of(registered_, [&](const auto& test) { return program_of(test) == nullptr; });
    if (has_scripts && std::find_first_of(seen.begin(), seen.end(), program.tests.begin(),
                                          program.tests.end()) != seen.end())
      return false;
    return options_.only.empty() ||
           std::ranges::any_of(program.tests, [&](const auto& test) { return is_asked_for(test); });
  }

  // Nothing says where such a program is meant to run: beside its file, or at the top of the project.
  void run_unregistered(const BuiltProgram& program) {
    RegisteredTest test{
        program.target.name,
        Strings{program.path()} + filter_arguments_for(program.framework, options_.only, options_.chosen),
        fs::path(program.path()).parent_path()};
    const auto known =
        std::ranges::find_if(registered_, [&](const auto& each) { return names(each, program); });
    if (known != registered_.end()) {
      test.folder = known->folder;
      test.variables = known->variables;
    }
    const auto complaint = ctests_complaint_;
    if (!run_alone(test) || runs_.back().verdict() != Verdict::red || runs_.back().cause == Cause::timeout ||
        known != registered_.end())
      return;
    runs_.pop_back();
    ctests_complaint_ = complaint;
    build_.clear_the_sources();
    test.folder = build_.mirror().root();
    run_alone(test);
  }

  // Through CTest too, so that it gets the preset's environment. False if the preset filters it out.
  bool run_alone(const RegisteredTest& test) {
    const fs::path list = build_.folder() / "CTestTestfile.cmake";
    const File own{read_text(list).value_or("")};
    write_file(list, {fmt::format("add_test([=[{0}]=] [=[{1}]=])\nset_tests_properties([=[{0}]=] PROPERTIES "
                                  "WORKING_DIRECTORY [=[{2}]=] ENVIRONMENT [=[{3}]=])",
                                  test.name, joined(test.command, "]=] [=["), test.folder,
                                  joined(test.variables, ";"))});
    const auto results = run_with_ctest({"--no-tests=ignore"});
    write_file(list, own);
    if (!results.empty()) add(test, results.back());
    return !results.empty();
  }

  const CMakeBuild& build_;
  const Snapshot& code_ = build_.code();
  const RunOptions& options_;
  TemporaryFolder reports_ = scratch_folder();
  std::vector<RegisteredTest> registered_;
  std::vector<BuiltProgram> programs_;
  std::map<std::string, int> have_run_;  // How often, by the program's path.
  std::optional<std::string> ctests_complaint_;
  std::vector<Run> runs_;
};

}  // namespace

AllTests run_all_tests(const CMakeBuild& build, const RunOptions& options) {
  return ProjectTests(build, options).run_all();
}

}  // namespace kata
