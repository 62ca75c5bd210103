#include "adapters/cmake/cmake_project.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

TEST(ADependency, HasAnotherKeyInAnotherVersion) {
  EXPECT_NE((Dependency{"lamp", {"GIT_TAG", "V_ONE"}}.key()),
            (Dependency{"lamp", {"GIT_TAG", "V_TWO"}}.key()));
}

TEST(ADependency, IsTheSameDownloadWhereverItIsPlacedOrPatched) {
  const Dependency cup{"cup",
                       {"SOURCE_DIR", "/a", "URL", "cup.zip", "PATCH_COMMAND", "true", "URL_MD5", "12"}};

  EXPECT_THAT(cup.download_arguments(), ElementsAre("URL", "cup.zip", "URL_MD5", "12"));
}

}  // namespace
}  // namespace kata
