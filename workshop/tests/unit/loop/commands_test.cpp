#include "fakes/fake_laptop.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

class WithACommand : public OnOneLaptop {
 protected:
  WithACommand() { ann.runner.is_in_place = true; }
};

TEST_F(WithACommand, WhatItMakesIsLeftOutAndSetsOffNoRun) {
  ann.runner.while_testing = [&] { ann.disk.on_disk["run.log"].text += "once more\n"; };

  EXPECT_FALSE(ann.tester.attempt({}).value().files.contains("run.log"));
  EXPECT_FALSE(ann.tester.has_news());
}

TEST_F(WithACommand, ASourceFileSavedMeanwhileGetsARunOfItsOwn) {
  ann.runner.while_testing = [&] { ann.writes("shop.py", "price = 3"); };

  EXPECT_FALSE(ann.tester.attempt({}));
  EXPECT_TRUE(ann.tester.attempt({}).value().files.contains("shop.py"));
}

TEST_F(WithACommand, ASourceFileThatNeverSettlesIsTroubleAndNoVerdict) {
  ann.runner.while_testing = [&] { ann.disk.on_disk["version.h"].text += "// again\n"; };
  for (int run = 0; run < 3; ++run) EXPECT_FALSE(ann.tester.attempt({}));

  EXPECT_THAT([&] { ann.tester.attempt({}); }, ThrowsMessage<Error>(HasSubstr(".gitignore")));
  EXPECT_FALSE(ann.tester.has_news());
}

}  // namespace
}  // namespace kata
