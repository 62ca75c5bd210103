#include "adapters/tools/cache.hpp"

#include <gmock/gmock.h>

#include "adapters/os/machine.hpp"
#include "adapters/recipe/recipe_project.hpp"

namespace kata {
namespace {

// Other tests share the cache, so these touch only what is their own.
class TheCache : public testing::Test {
 protected:
  // A text that no other build has met.
  std::string mark(const std::string& name) const { return own.path() / name; }

  Snapshot code_with_a_test_of(const std::string& name) const {
    return {{"src/game.cpp", {"const char* game() { return \"" + mark("game") + "\"; }"}},
            {"tests/game_test.cpp",
             {"#include <gtest/gtest.h>\nconst char* game(); TEST(A, B) { EXPECT_STRNE(game(), \"" +
              mark(name) + "\"); }"}}};
  }

  std::vector<fs::path> objects_of_the_game() const {
    auto objects = entries_of(cache_folder() / "objects");
    std::erase_if(objects, [&](const fs::path& object) {
      return age_of(object) > std::chrono::minutes(1) ||
             !contains(read_text(object).value_or(""), mark("game"));
    });
    return objects;
  }

  TemporaryFolder own = scratch_folder();
  RecipeProject runner;
};

TEST_F(TheCache, MayDropAnObjectThatABuildHasAlreadyFound) {
  runner.run(code_with_a_test_of("first"));
  const auto objects = objects_of_the_game();
  ASSERT_EQ(objects.size(), 1U);
  const auto drop_it_while_the_test_compiles = [&] {
    remove(objects.front());
    return false;
  };

  const auto run = runner.run(code_with_a_test_of("second"), {.cancelled = drop_it_while_the_test_compiles});

  EXPECT_FALSE(exists(objects.front()));
  EXPECT_EQ(account_of(run), "1 passed");
}

TEST_F(TheCache, GivesAgainWhatItHasStored) {
  const Snapshot code = code_with_a_test_of("first");
  runner.run(code);
  const std::string stored = identity_of(objects_of_the_game().at(0));

  EXPECT_TRUE(runner.run(code).is_green());
  EXPECT_EQ(identity_of(objects_of_the_game().at(0)), stored);
}

TEST_F(TheCache, DoesNotGiveAnObjectThatHasBeenDamaged) {
  const Snapshot code = code_with_a_test_of("first");
  runner.run(code);

  replace_file(objects_of_the_game().at(0), {"damaged"});

  EXPECT_EQ(account_of(runner.run(code)), "1 passed");
}

TEST_F(TheCache, DropsAFolderWithAllThatItHolds) {
  const fs::path build = own.path() / "build";
  write_file(build / "src/game.o", {});
  last_write_time(build, fs::file_time_type::clock::now() - std::chrono::hours(1));

  drop_unless_used_since(fs::file_time_type::clock::now(), build);

  EXPECT_FALSE(exists(build));
}

TEST_F(TheCache, KeepsAFolderThatCameIntoUseWhileItWasMeasured) {
  const fs::path build = own.path() / "build";
  write_file(build / "src/game.o", {});
  const auto measuring_began = fs::file_time_type::clock::now() - std::chrono::seconds(5);
  mark_as_used(build);

  drop_unless_used_since(measuring_began, build);

  EXPECT_TRUE(exists(build / "src/game.o"));
}

}  // namespace
}  // namespace kata
