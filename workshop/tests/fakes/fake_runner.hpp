#pragma once

#include <atomic>

#include "ports/project.hpp"

namespace kata {

// A very small part of C++, which the fakes understand as a compiler does. Code is rules that are kept or
// not:
inline std::string rule(const std::string& name, bool is_kept = true) {
  return "bool " + name + " = " + (is_kept ? "true" : "false") + ";\n";
}
// A test, Rule.NAME, checks one of them.
inline std::string test_of(const std::string& name) {
  return "TEST(Rule, " + name + ") { extern bool " + name + "; EXPECT_TRUE(" + name + "); }\n";
}
inline const std::string half_a_thought = "#error half a thought\n";

class FakeRunner : public TestRunner {
 public:
  std::unique_ptr<TestProgram> build(const Snapshot& code, const Cancellation& cancelled) const override;

  bool has_other_inputs_changed() const override { return other_input_has_changed; }

  mutable bool other_input_has_changed = false;
  // What happens on the laptop meanwhile.
  std::function<void()> while_building = [] {};
  std::function<void()> while_testing = [] {};
  mutable std::atomic<int> builds = 0;
};

// To it, each line is a declaration, and the only mutation is from true to false.
class FakeReader : public CodeReader {
 public:
  bool can_read_code() const override { return true; }
  Outlines outlines_of(const Snapshot& code, const std::string& folder) const override;
};

}  // namespace kata
