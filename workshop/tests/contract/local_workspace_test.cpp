#include "cli/open_workspace.hpp"

#include <gmock/gmock.h>

#include "adapters/git/shared_files.hpp"
#include "adapters/os/machine.hpp"
#include "adapters/recipe/recipe_project.hpp"

namespace kata {
namespace {

TEST(AWorkspaceThatIsMoved, IsNotMadeAgainByAWriteThatComesLate) {
  const TemporaryFolder home = scratch_folder();
  Git(home.path() / "old").initialize();
  const LocalWorkspace local(home.path() / "old", Manifest{"game"}, {});

  rename(local.root(), home.path() / "new");

  EXPECT_THROW(local.workspace().notes.write("hint", "1"), Error);
  EXPECT_THROW(RecipeProject({}, {}, local.root()).prepare_for_edits({{"src/a.cpp", {}}}, {}), Error);
  EXPECT_THROW(Change{local.workspace()}, Error);
  EXPECT_THROW(SharedFiles(local.git()).list(), Error);
  EXPECT_FALSE(exists(local.root()));
}

}  // namespace
}  // namespace kata
