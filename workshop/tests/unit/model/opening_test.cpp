#include "model/source/opening.hpp"

#include "model/files/code.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

Opening opening_with(const std::string& test,
                     const std::string& header = "#pragma once\n#include <array>\nint a;\n") {
  return opening_of({"tests/a.cpp"}, {{"tests/a.cpp", {test}}, {"src/game.hpp", {header}}}, {"src"});
}

TEST(AnOpening, HasWhatOwnHeadersIncludeToo) {
  EXPECT_THAT(opening_with("#include \"game.hpp\"\n// why\n#include <vector>\n").libraries,
              ElementsAre("array", "vector"));
}

TEST(AnOpening, EndsAtTheFirstCodeOrSetting) {
  EXPECT_THAT(opening_with("#include <map>\nint a;\n#include <vector>\n").libraries, ElementsAre("map"));
  EXPECT_THAT(opening_with("#define NDEBUG\n#include <vector>\n").libraries, IsEmpty());
  EXPECT_THAT(
      opening_with("#include \"game.hpp\"\n#include <map>\n", "#if 0\n#include <array>\n#endif\n").libraries,
      IsEmpty());
}

TEST(AnOpening, NamesTheOwnHeadersThatAPrecompiledOneWouldHelp) {
  EXPECT_THAT(opening_with("#include \"game.hpp\"\n#include <vector>\n").headers_helped_by({"vector"}),
              ElementsAre("src/game.hpp"));
  EXPECT_THAT(
      opening_with("#include <vector>\n#include \"game.hpp\"\n").headers_helped_by({"vector", "array"}),
      IsEmpty());
}

TEST(AnInclude, MustBeSpeltAsItsFileIsNamed) {
  const Snapshot code = {{"src/frame.hpp", {}}};

  EXPECT_THAT(misspelt_includes({"tests/../src/frame.hpp", "/usr/include/time.h"}, code), IsEmpty());
  EXPECT_EQ(misspelt_includes({"src/Frame.hpp"}, code).at(0).file, "src/frame.hpp");
}

}  // namespace
}  // namespace kata
