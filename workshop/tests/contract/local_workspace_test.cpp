#include "cli/open_workspace.hpp"

#include <gmock/gmock.h>

#include "adapters/git/shared_files.hpp"
#include "adapters/os/machine.hpp"

namespace kata {
namespace {

TEST(AWorkspaceThatIsMoved, IsNotMadeAgainByAWriteThatComesLate) {
  const TemporaryFolder home = scratch_folder();
  Git(home.path() / "old").initialize();
  const LocalWorkspace local(home.path() / "old", Manifest{"game"}, {});

  rename(local.root(), home.path() / "new");

  EXPECT_THROW(local.workspace().notes.write("hint", "1"), Error);
  EXPECT_THROW(write_file(local.root() / "build/compile_commands.json", {}), Error);
  EXPECT_THROW(SharedFiles(local.git()).list(), Error);
  EXPECT_FALSE(exists(local.root()));
}

TEST(AWorkspaceThatIsMoved, LeavesItsPlaceFreeOnceItIsClosed) {
  const TemporaryFolder home = scratch_folder();
  const fs::path root = home.path() / "old";
  Git(root).initialize();
  rename(LocalWorkspace(root, Manifest{"game"}, {}).root(), home.path() / "new");

  write_file(root / "src/game.cpp", {"// new"});

  EXPECT_EQ(read_text(root / "src/game.cpp"), "// new");
}

}  // namespace
}  // namespace kata
