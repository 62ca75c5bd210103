#include <fmt/format.h>

#include "driver/laptop.hpp"

namespace kata {
namespace {

// Each count comes from reading the code. A line that ends in "// never" is one that no test runs, and "//
// 1/2" is the branches that are taken and written there. Every other line ran or has nothing to run, and has
// no branch.
struct Shape {
  std::string code;
  std::string test;
};

const std::vector<Shape> shapes = {
    {"int plain(int n) {\n  return n + 1;\n}", "plain(1);"},
    {"int uncalled(int n) {  // never\n  return n;  // never\n}", ""},
    {"inline int uncalled_inline(int n) {  // never\n  return n;  // never\n}", ""},
    {"int one_way(int n) {\n  if (n > 0)  // 1/2\n    return 1;\n  return 0;  // never\n}", "one_way(1);"},
    {"int both_ways(int n) {\n  if (n > 0) {  // 2/2\n    return 1;\n  } else {\n    return 0;\n  }\n}",
     "both_ways(1); both_ways(0);"},
    {"bool both(int n) {\n  if (n > 0 && n < 9)  // 3/4\n    return true;\n  return false;\n}",
     "both(1); both(0);"},
    {"int choice(int n) {\n  return n > 0 ? 1 : 2;  // 1/2\n}", "choice(1);"},
    {"int loop(int n) {\n  int sum = 0;\n  for (int at = 0; at < n; ++at)  // 2/2\n    sum += at;\n  return "
     "sum;\n}",
     "loop(2);"},
    {"int no_turn(int n) {\n  while (n > 0)  // 1/2\n    --n;  // never\n  return n;\n}", "no_turn(0);"},
    {"int each(const std::vector<int>& all) {\n  int sum = 0;\n  for (int one : all)  // 2/2\n    sum += "
     "one;\n  return sum;\n}",
     "each({1});"},
    {"int labels(int n) {\n  switch (n) {\n    case 1:  // 1/1\n      return 5;\n    case 2:  // never 0/1\n "
     "     return 6;  // never\n    default:  // 1/1\n      return 7;\n  }\n}",
     "labels(1); labels(3);"},
    {"void refuse(int n) {\n  if (n < 0)  // 2/2\n    throw n;\n}", "refuse(0);"},
    {"int after_a_throw(int n) {\n  refuse(n);\n  return n;  // never\n}",
     "EXPECT_ANY_THROW(after_a_throw(-1));"},
    {"int choice_after_a_throw(int n) {\n  refuse(n);\n  if (n > 0)  // 1/2\n    return 1;\n  return 0;  // "
     "never\n}",
     "EXPECT_ANY_THROW(choice_after_a_throw(-1)); choice_after_a_throw(1);"},
    {"int after_an_assert(int n) {\n  assert(n > 0);\n  return n;\n}", "after_an_assert(1);"},
    {"int caught(int n) {\n  try {\n    refuse(n);\n  } catch (int) {\n    n = 0;\n  }\n  return n;\n}",
     "caught(-1);"},
    {"int not_caught(int n) {\n  try {\n    refuse(n);\n  } catch (int) {\n    n = 0;  // never\n  "
     "}\n  return n;\n}",
     "not_caught(1);"},
    {"template <class T> T generic(T n) {\n  if (n < 1)  // 2/2\n    return 1;\n  return n;\n}",
     "generic(0); generic(4L);"},
    {"template <bool Free> int price(int n) {\n  if constexpr (Free) {\n    return 0;\n  }\n  return n;\n}",
     "price<true>(1); price<false>(1);"},
    {"static int own(int n) {\n  if (n < 1)  // 2/2\n    return 1;\n  return n;\n}", "own(0); own(2);"},
    {"std::string texts(const std::string& name) {\n  const std::vector<std::string> all = {name + \"a\",\n  "
     "  \"b\"};\n  return all[0] + all[1];\n}",
     "texts(\"n\");"},
    {"int lambda(int n) {\n  const auto twice = [](int one) {\n    return one * 2;\n  };\n  return "
     "twice(n);\n}",
     "lambda(1);"},
    {"int marked(int n) {\n  if (n > 9)  // LCOV_EXCL_BR_LINE\n    return 0;  // LCOV_EXCL_LINE\n  return "
     "n;\n}",
     "marked(1);"},
};

// The same marks, from an lcov file.
std::string marks_of(int line, const std::string& trace) {
  int taken = 0;
  int written = 0;
  for (const auto& record : lines_of(trace)) {
    if (!record.starts_with(fmt::format("BRDA:{},", line))) continue;
    ++written;
    taken += record.ends_with(",0") ? 0 : 1;
  }
  return trimmed((contains(trace, fmt::format("\nDA:{},0\n", line)) ? "never " : "") +
                 (written > 0 ? fmt::format("{}/{}", taken, written) : ""));
}

TEST(Coverage, AgreesWithWhatTheCodeSays) {
  if (!environment("KATA_CXX").empty()) GTEST_SKIP() << "These counts need both g++ and clang.";
  Laptop ann{"Ann"};
  ann.starts("blank");
  std::string code = "#pragma once\n#include <cassert>\n#include <string>\n#include <vector>\n";
  std::string test = "#include <gtest/gtest.h>\n#include \"shapes.hpp\"\nTEST(Shapes, Run) {\n";
  for (const Shape& shape : shapes) {
    code += shape.code + "\n\n";
    test += shape.test + "\n";
  }
  ann.writes("src/shapes.hpp", code);
  ann.writes("tests/shapes_test.cpp", test + "}\n");

  ann.does({"coverage"});

  const std::string trace =
      text_before(text_after(ann.reads("build/coverage/lcov.info"), "shapes.hpp"), "end_of_record");
  int number = 0;
  for (const auto& line : lines_of(code))
    EXPECT_EQ(marks_of(++number, trace), contains(line, "LCOV") ? "" : text_after(line, "// ")) << line;
}

TEST(Coverage, CountsTestFilesThatCannotBeCompiledAsOne) {
  Laptop ann{"Ann"};
  ann.starts("blank");
  ann.writes("src/sign.hpp",
             "#pragma once\ninline int sign(int n) {\n  if (n < 0)\n    return -1;\n  return 1;\n}\n");
  const std::string opening = "#include <gtest/gtest.h>\n#include \"sign.hpp\"\nstatic int example() ";
  ann.writes("tests/a_test.cpp",
             opening + "{ return -5; }\nTEST(A, B) { EXPECT_EQ(sign(example()), -1); }\n");
  ann.writes("tests/b_test.cpp", opening + "{ return 5; }\nTEST(B, C) { EXPECT_EQ(sign(example()), 1); }\n");

  EXPECT_THAT(ann.asks("coverage")["uncovered"], testing::IsEmpty());
}

}  // namespace
}  // namespace kata
