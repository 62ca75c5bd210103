#include "fakes/fake_runner.hpp"

#include "model/files/snapshot.hpp"
#include "model/verdict/verdict.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

class FakeProgram : public TestProgram {
 public:
  FakeProgram(const Snapshot& code, std::function<void()> while_testing)
      : while_testing_(std::move(while_testing)) {
    for (const auto& [path, file] : cpp_files_of(within(code, code_folders))) {
      text_ += file.text;
      int number = 0;
      for (const auto& line : lines_of(file.text))
        read({text_before(text_after(line, "TEST(Rule, "), ")"), path, ++number, line});
    }
    for (const Failure& test : tests_) {
      if (!contains(text_, "bool " + test.test + " = "))
        errors_.push_back({.message = link_error_label + test.test});
    }
  }

  const std::vector<Failure>& errors() const override { return errors_; }

  Run run(const RunOptions& options) const override {
    if (!errors_.empty()) return {.cause = Cause::compile_error, .failures = errors_, .only = options.only};
    while_testing_();
    Evidence evidence{.reached_the_end = true};
    for (const Failure& test : tests_) {
      const Failure where{"Rule." + test.test, test.file, test.line};
      const bool passes = contains(text_, rule(test.test));
      if (contains(where.test, options.only) && !includes(options.left_out, where.test))
        evidence.tests.push_back({where, passes ? TestRecord::State::passed : TestRecord::State::failed,
                                  Failure{.message = "Value of: " + test.test}});
    }
    Run run = judge(evidence);
    run.only = options.only;
    return run;
  }

 private:
  void read(const Failure& line) {
    if (line.message.starts_with("#error"))
      errors_.push_back({"", line.file, line.line, text_after(line.message, " ")});
    if (!line.test.empty()) tests_.push_back(line);
  }

  std::function<void()> while_testing_;
  std::string text_;
  std::vector<Failure> tests_;
  std::vector<Failure> errors_;
};

Outline outline_of_lines(const std::string& text) {
  Outline outline;
  std::size_t offset = 0;
  for (const auto& line : lines_of(text)) {
    outline.declarations.push_back({offset, line.size()});
    if (contains(line, "true")) outline.mutations.push_back({{offset + line.find("true"), 4}, "false"});
    offset += line.size() + 1;
  }
  return outline;
}

}  // namespace

std::unique_ptr<TestProgram> FakeRunner::build(const Snapshot& code, const Cancellation& cancelled) const {
  ++builds;
  if (other_input_has_changed) other_input_has_changed = false;
  while_building();
  if (cancelled && cancelled()) throw Cancelled();
  return std::make_unique<FakeProgram>(code, while_testing);
}

Outlines FakeReader::outlines_of(const Snapshot& code, const std::string& folder) const {
  Outlines outlines;
  for (const auto& [path, file] : cpp_files_of(within(code, {folder})))
    outlines[path] = outline_of_lines(file.text);
  return outlines;
}

}  // namespace kata
