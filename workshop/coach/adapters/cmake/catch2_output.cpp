#include "adapters/cmake/test_case_output.hpp"
#include "model/places.hpp"

namespace kata {
namespace {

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

  const TestCaseSummary& summary() const { return summary_; }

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
  TestCaseSummary summary_;
  std::string test_;
  bool is_in_a_heading_ = false;
  bool is_in_a_message_ = false;
};

}  // namespace

TestCaseSummary summary_in_catch2_output(const std::string& output, const Snapshot& code) {
  Catch2Reader reader(code);
  for (const auto& line : lines_of(output)) reader.read(line);
  return reader.summary();
}

}  // namespace kata
