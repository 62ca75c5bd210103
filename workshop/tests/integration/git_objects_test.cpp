#include "adapters/git/git_objects.hpp"

#include <gmock/gmock.h>

#include "adapters/os/installation.hpp"

namespace kata {
namespace {

class GitObjects : public testing::Test {
 protected:
  GitObjects() { git.run({"init", "--quiet"}); }

  TemporaryFolder folder = scratch_folder();
  Git git{folder.path()};
};

TEST_F(GitObjects, KeepOddNamesBytesModesAndLinks) {
  const Snapshot files = {{"src/a \"b\"\né.cpp", {std::string("\0\xff\r\n", 4)}},
                          {"run.sh", {"#!", File::Kind::executable}},
                          {"link", {"run.sh", File::Kind::link}}};

  EXPECT_EQ(snapshot_at(git, store(git, {"A commit\n", files})), files);
}

TEST_F(GitObjects, LeaveNoRefIndexOrFileBehind) {
  store(git, {"A commit\n", {{"a", {"1"}}}});

  EXPECT_EQ(git.run({"for-each-ref"}) + git.run({"status", "--short"}), "");
}

}  // namespace
}  // namespace kata
