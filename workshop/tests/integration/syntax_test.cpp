#include <gmock/gmock.h>

#include "adapters/recipe/recipe_project.hpp"
#include "audit/audit.hpp"

namespace kata {
namespace {

Outline outline_of(const std::string& source) {
  static const RecipeProject runner;
  return runner.outlines_of({{"src/a.cpp", {source}}}, "src/").at("src/a.cpp");
}

Strings mutated_lines_of(const std::string& statement) {
  const std::string source =
      "#include <vector>\nint f(int a, int b, std::vector<int> c) {\n" + statement + "\nthrow a;\n}\n";
  Strings lines;
  for (const auto& mutation : outline_of(source).mutations) {
    if (const Mutant mutant = mutant_of("src/a.cpp", source, mutation); mutant.line == 3)
      lines.push_back(mutant.now);
  }
  return lines;
}

struct Rewrite {
  const char* was;
  const char* now;
};

void PrintTo(const Rewrite& change, std::ostream* out) { *out << change.now; }

class Mutations : public testing::TestWithParam<Rewrite> {};

TEST_P(Mutations, Include) {
  EXPECT_THAT(mutated_lines_of(GetParam().was), testing::Contains(GetParam().now));
}

INSTANTIATE_TEST_SUITE_P(Syntax, Mutations,
                         testing::Values(Rewrite{"return a < b;", "return a <= b;"},
                                         Rewrite{"return a == b;", "return a != b;"},
                                         Rewrite{"return a + b;", "return a - b;"},
                                         Rewrite{"return a && b;", "return a || b;"},
                                         Rewrite{"a = 10;", "a = 11;"}, Rewrite{"c.clear();", ";"}));

TEST(Syntax, TemplatesCommentsAndIncludesAreNotComparisons) {
  EXPECT_THAT(mutated_lines_of("std::vector<int> d;  // a < b + 1"), testing::IsEmpty());
}

TEST(Syntax, MeasuresAFunction) {
  const Function function = outline_of(
                                "int f(int a) {\n  while (a > 0) {\n    if (a == 1 || a == 2) return 1;\n    "
                                "else if (a == 3) return 2;\n  }\n  return 0;\n}\n")
                                .functions.at(0);

  EXPECT_EQ(std::tuple(function.lines, function.nesting, function.complexity), std::tuple(7, 2, 5));
}

}  // namespace
}  // namespace kata
