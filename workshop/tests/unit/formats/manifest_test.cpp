#include "formats/workspace_format.hpp"

#include "model/error.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

TEST(Manifest, OfAnExerciseStaysInFormat1) {
  EXPECT_THAT((Manifest{"bowling", "ab-cd"}.text()), StartsWith("format = 1\n"));
}

TEST(Manifest, KeepsEveryWordOfACommandAsItWas) {
  const Manifest written{
      "shop", "ab-cd", ProjectKind::command, {"sh", "-c", " echo \"a\\b\"\n'é' ", ""}, "out/report.xml"};

  const Manifest read = manifest_in("kata.toml", written.text());

  EXPECT_EQ(read.command, written.command);
  EXPECT_EQ(read.report, written.report);
}

TEST(Manifest, HasTheChecksOnUnlessItSaysOtherwise) {
  EXPECT_TRUE(manifest_in("kata.toml", "format = 2\nexercise = 'shop'").wants_checks);
  EXPECT_FALSE(manifest_in("kata.toml", "format = 2\nexercise = 'shop'\nchecks = false").wants_checks);
}

TEST(Manifest, RefusesACommandInFormat1) {
  EXPECT_THAT([] { manifest_in("kata.toml", "format = 1\nexercise = 'shop'\ncommand = ['make']"); },
              ThrowsMessage<Error>(HasSubstr("kata.toml:3")));
}

TEST(Manifest, RefusesACommandThatIsOneText) {
  EXPECT_THAT([] { manifest_in("kata.toml", "format = 2\nexercise = 'shop'\ncommand = 'make test'"); },
              ThrowsMessage<Error>(HasSubstr("a list")));
}

TEST(Manifest, OfAnAdoptedFolderIsWrittenInFormat3) {
  Manifest written{"shop", "ab-cd", ProjectKind::cmake};
  EXPECT_THAT(written.text(), StartsWith("format = 3\n"));

  written.choice = {"quick", {"NAME=a \"b\""}, {"shop_test"}};

  EXPECT_THAT(written.text(), StartsWith("format = 3\n"));
  EXPECT_EQ(manifest_in("kata.toml", written.text()).choice, written.choice);
}

TEST(Manifest, RefusesAnOptionWithoutAValueAndAFolderThatIsAPath) {
  for (const std::string line : {"options = ['FAST']", "targets = ['--clean-first']", "folder = '../x'"})
    EXPECT_THAT([&] { manifest_in("kata.toml", "format = 3\nexercise = 'shop'\n" + line); },
                ThrowsMessage<Error>(HasSubstr("kata.toml:3")));
}

}  // namespace
}  // namespace kata
