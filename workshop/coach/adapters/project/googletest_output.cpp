#include "adapters/build/test_report.hpp"
#include "adapters/project/framework_reports.hpp"
#include "model/code.hpp"

namespace kata {
namespace {

class ConsoleReader {
 public:
  explicit ConsoleReader(const Snapshot& code) : code_(code) {}

  // A test may have left its own line unfinished, so a mark can stand anywhere.
  void read(const std::string& line) {
    if (contains(line, "[ RUN      ] ")) return begin_test(text_after(line, "[ RUN      ] "));
    if (is_in_a_test() && ends_the_test(line)) return;
    if (line.ends_with(": Failure") || line.ends_with(": Skipped")) return begin_message(line);
    if (line.starts_with("[==========]") && contains(line, " ran.")) evidence.reached_the_end = true;
    if (contains(line, " DISABLED TEST"))
      evidence.disabled = whole_number(text_before(text_after(line, "YOU HAVE "), " ")).value_or(0);
    if (line.starts_with("[-") || line.starts_with("[=")) text_ = nullptr;
    if (text_ != nullptr) *text_ += line + "\n";
  }

  Evidence evidence;

 private:
  bool is_in_a_test() const {
    return !evidence.tests.empty() && evidence.tests.back().state == TestRecord::State::unfinished;
  }

  void begin_test(const std::string& name) {
    text_ = &evidence.tests.emplace_back(TestRecord{{name}}).printed;
  }

  bool ends_the_test(const std::string& line) {
    using State = TestRecord::State;
    TestRecord& test = evidence.tests.back();
    for (const auto& [mark, state] : {std::pair{"[       OK ] ", State::passed},
                                      {"[  FAILED  ] ", State::failed},
                                      {"[  SKIPPED ] ", State::skipped}}) {
      if (!contains(line, mark + test.where.test)) continue;
      test.state = state;
      test.printed += text_before(line, mark);
      text_ = nullptr;
      return true;
    }
    return false;
  }

  void begin_message(const std::string& line) {
    text_ = nullptr;
    const Failure place = first_place_in(line, code_);
    if (line.ends_with("Skipped")) return;
    if (!is_in_a_test()) {
      text_ = &evidence.failures_outside_tests.emplace_back(place).message;
    } else if (auto& first = evidence.tests.back().first_failure; !first) {
      text_ = &first.emplace(place).message;
    }
  }

  const Snapshot& code_;
  std::string* text_ = nullptr;  // Where lines go that are no mark.
};

}  // namespace

Evidence evidence_in_googletest_output(const std::string& output, const Snapshot& code) {
  ConsoleReader reader(code);
  for (const auto& line : lines_of(output)) reader.read(line);
  for (TestRecord& test : reader.evidence.tests) {
    if (test.first_failure) test.first_failure->message = explained(trimmed(test.first_failure->message));
    const bool lacks_a_place =
        test.first_failure ? test.first_failure->line == 0 : test.state == TestRecord::State::unfinished;
    if (lacks_a_place) test.where = definition_of(test.where.test, code);
  }
  return std::move(reader.evidence);
}

}  // namespace kata
