#include "model/source/source.hpp"

#include "model/files/snapshot.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

Opening opening_with(const std::string& test,
                     const std::string& header = "#pragma once\n#include <array>\nint a;\n") {
  return opening_of({"tests/a.cpp"}, {{"tests/a.cpp", {test}}, {"src/game.hpp", {header}}}, {"src"}, "/root");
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

TEST(AnOpening, EndsAtAnOwnHeaderWithAMacroAnywhereInIt) {
  const std::string header = "#pragma once\n#include <array>\nint a;\n# define min(a, b) a\n";

  EXPECT_THAT(opening_with("#include \"game.hpp\"\n#include <map>\n", header).libraries,
              ElementsAre("array"));
}

TEST(APreamble, EndsWithTheFramework) {
  EXPECT_EQ(
      opening_with("/* A\n licence */\n#include <map>\n#include <gtest/gtest.h>\n#include \"game.hpp\"\n")
          .preamble,
      "#include <map>\n#include <gtest/gtest.h>\n");
}

const std::string game_and_framework = "#include \"game.hpp\"\n#include <gtest/gtest.h>\n";

TEST(APreamble, KeepsAnOwnHeaderInItsPlaceSoThatAMissingIncludeStillShows) {
  EXPECT_THAT(opening_with(game_and_framework).preamble, testing::StartsWith("#include \"game.hpp\""));
}

TEST(APreamble, ChangesWithAnOwnHeaderInIt) {
  EXPECT_NE(opening_with(game_and_framework).preamble,
            opening_with(game_and_framework, "#pragma once\n").preamble);
}

TEST(APreamble, NamesAHeaderBesideItsFileByItsWholePath) {
  const Snapshot code = {{"a.cc", {"#include \"catch.hpp\"\n"}}, {"catch.hpp", {"#if 1\n#endif\n"}}};

  EXPECT_EQ(opening_of({"a.cc"}, code, {}, "/root").preamble, "#include \"/root/catch.hpp\"\n");
}

TEST(APreamble, StopsAtAHeaderWithoutAGuard) {
  EXPECT_EQ(opening_with(game_and_framework, "struct Game {};").preamble, "");
}

TEST(APreamble, StopsAtWhatCouldChangeTheFramework) {
  EXPECT_EQ(opening_with("#define private public\n#include <catch2/catch.hpp>\n").preamble, "");
}

TEST(APreamble, HoldsAFrameworksOwnSetting) {
  const std::string opening = "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n";

  EXPECT_EQ(opening_with(opening).preamble, opening);
}

TEST(AnInclude, MustBeSpeltAsItsFileIsNamed) {
  const Snapshot code = {{"src/frame.hpp", {}}};

  EXPECT_THAT(misspelt_includes({"tests/../src/frame.hpp", "/usr/include/time.h"}, code), IsEmpty());
  EXPECT_EQ(misspelt_includes({"src/Frame.hpp"}, code).at(0).file, "src/frame.hpp");
}

}  // namespace
}  // namespace kata
