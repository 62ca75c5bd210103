#include <future>
#include <random>

#include "driver/laptop.hpp"

namespace kata {
namespace {

class Killed : public testing::TestWithParam<Arguments>, protected Partners {
 protected:
  // Ann's git kills the coach after its `calls`th call, and leaves a lock as a git that was killed too would.
  bool is_killed_after(int calls, const Arguments& command) {
    write_file(ann.home() / "calls", {std::string(calls - 1, '\n')});
    const fs::path git = ann.home() / "bin/git";
    ann.writes_script(git, find_program("git")->string() + R"( "$@"; code=$?
[ -d .git ] || exit $code
                      if [ -s ~/calls ]; then tail -n +2 ~/calls >~/rest; mv ~/rest ~/calls; exit $code; fi
                      case $(ps -o comm= -p $PPID) in *kata) touch -t 200001010000 .git/index.lock; kill -9 $PPID;; esac)");
    ann.sets("PATH", (ann.home() / "bin:").string() + environment("PATH"));
    const bool was_killed = ann.kata(command).code > 128;
    ann.sets("PATH", environment("PATH"));
    // A push goes on without the coach. No person could type the next command before it has ended.
    EXPECT_TRUE(eventually([&] {
      return !contains(ann.runs({"ps", "-Aww", "-o", "args"}).out, git.string());
    }));
    return was_killed;
  }
};

TEST_P(Killed, AtAnyMomentLosesNothingAndTheNextCommandWorks) {
  bool was_killed = true;
  int kills = 0;
  for (int calls = 1; was_killed && !HasFailure(); ++calls) {
    SCOPED_TRACE("killed after git call " + std::to_string(calls));
    const std::string work = "// Ann's version " + std::to_string(calls);
    bob.writes("src/frame.hpp", "// Bob's version " + std::to_string(calls));
    bob.git({"add", "--all"});
    bob.git({"commit", "--message", "Bob's turn"});
    if (GetParam().front() == "take") bob.git({"push"});
    ann.writes("src/frame.hpp", work);
    ann.adds_test("FAIL();");

    was_killed = is_killed_after(calls, GetParam());
    kills += was_killed ? 1 : 0;

    EXPECT_TRUE(ann.can_recover("src/frame.hpp", work));
    EXPECT_THAT(ann.kata(GetParam()), GetParam().front() == "test" ? Exits(1, "RED") : Exits(0, ""));
    EXPECT_TRUE(ann.can_recover("src/frame.hpp", work));
  }
  EXPECT_GT(kills, 3) << "Each of these commands calls git more often than that";
}

INSTANTIATE_TEST_SUITE_P(NeverLoseWork, Killed,
                         testing::Values(Arguments{"pass"}, Arguments{"take"}, Arguments{"undo"},
                                         Arguments{"catch-up", "0"}, Arguments{"test", "--tcr"}));

class Interleaved : public testing::TestWithParam<unsigned>, protected Partners {
 protected:
  template <typename Choices>
  auto any_of(const Choices& choices) {
    return choices[random_() % choices.size()];
  }

 private:
  std::mt19937 random_{GetParam()};
};

TEST_P(Interleaved, EveryVersionThatACommandMetCanBeRecovered) {
  const std::vector<Arguments> commands = {{"pass"}, {"take"},      {"pass"},          {"take"},
                                           {"undo"}, {"undo", "1"}, {"catch-up", "1"}, {"test", "--tcr"}};
  std::vector<std::tuple<const Laptop*, std::string, std::string>> versions;

  for (int turn = 0; turn < 30; ++turn) {
    const Laptop* driver = any_of(std::array{&ann, &bob});
    const std::string path = any_of(Arguments{"src/a.hpp", "src/b c.hpp", "tests/d.hpp", "notes.txt"});
    versions.emplace_back(driver, path, "// version " + std::to_string(turn));
    driver->writes(path, std::get<2>(versions.back()));
    driver->adds_test(any_of(Arguments{"", "FAIL();"}));
    const Arguments command = any_of(commands);
    const std::string seconds_to_live = any_of(Arguments{"60", "60", "60", "0.01", "0.02", "0.04"});
    const Answer answer =
        driver->runs(Arguments{"timeout", "--signal=KILL", seconds_to_live, KATA_PROGRAMS "/kata"} + command);
    EXPECT_NE(answer.code, 2) << answer.err;
    // Until some command has recorded it, the next edit would be the user's own overwriting.
    if (driver->reads(path) == std::get<2>(versions.back())) versions.pop_back();
  }

  EXPECT_FALSE(versions.empty());
  for (const auto& [driver, path, text] : versions)
    EXPECT_TRUE(driver->can_recover(path, text)) << path << ": " << text;
}

// Each save is followed by nothing else of the editor's, so only the coach could lose it.
TEST_P(Interleaved, NoSaveOfABusyEditorIsLost) {
  const std::vector<Arguments> commands = {
      {"take"}, {"undo"}, {"undo", "1"}, {"catch-up", "0"}, {"test", "--tcr"}};
  ann.adds_test("FAIL();");
  for (int turn = 0; turn < 16; ++turn) {
    const std::string save = "// saved in turn " + std::to_string(turn);
    bob.writes("src/a.hpp", "// Bob's turn " + std::to_string(turn));
    bob.does({"pass"});
    ann.writes("src/a.hpp", "// before turn " + std::to_string(turn));
    auto command = std::async(std::launch::async, [&, typed = any_of(commands)] { return ann.kata(typed); });

    command.wait_for(std::chrono::milliseconds(any_of(std::array{20, 35, 50, 65, 80, 110, 150})));
    any_of(std::array{write_file, replace_file})(ann.workspace() / "src/a.hpp", {save});

    EXPECT_NE(command.get().code, 2);
    ann.kata({"pass"});
    EXPECT_TRUE(ann.can_recover("src/a.hpp", save)) << save;
    bob.git({"fetch"});
    bob.git({"reset", "--hard", "@{upstream}"});
  }
}

INSTANTIATE_TEST_SUITE_P(NeverLoseWork, Interleaved, testing::Values(1U, 2U));

}  // namespace
}  // namespace kata
