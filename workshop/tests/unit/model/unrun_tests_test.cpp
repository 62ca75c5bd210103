#include "model/source/source.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

class UnrunTests : public testing::Test {
 protected:
  std::string named() const { return place_of(added_but_not_run(code, starter, met).value_or(Failure{})); }

  const Snapshot starter = {{"shop_test.cc", {"TEST(Shop, Sells) {}\nTEST(Shop, IsSlow) {}\n"}},
                            {"old_test.cc", {"TEST(Old, One) {}\n"}}};
  Snapshot code = starter;
  TestsMet met{{"Shop.Sells", "Shop.IsSlow"}, {"Shop.Sells"}, {"shop_test.cc"}, {"shop_test.cc"}};
};

TEST_F(UnrunTests, ThatCameWithTheProjectAreNotNamed) { EXPECT_EQ(named(), ""); }

TEST_F(UnrunTests, ThatAProgramListsAreNamed) {
  code["shop_test.cc"].text += "TEST(Shop,\n     Buys) {}\n";
  met.listed.emplace_back("Shop.Buys");

  EXPECT_EQ(named(), "shop_test.cc:3");
}

TEST_F(UnrunTests, ThatAreDisabledAreNotNamed) {
  met.listed.emplace_back("Shop.DISABLED_Later");

  EXPECT_EQ(named(), "");
}

TEST_F(UnrunTests, InANewFileThatNothingBuildsAreNamed) {
  code["dark.cc"] = {"TEST_CASE(\"dark\") {}\n"};

  EXPECT_EQ(named(), "dark.cc");
}

TEST_F(UnrunTests, AddedToAnOldFileThatNothingBuildsAreNamed) {
  code["old_test.cc"].text += "TEST(Old, Two) {}\n";

  EXPECT_EQ(named(), "old_test.cc");
}

TEST_F(UnrunTests, InALibraryThatTheLinkerDropsAreNamed) {
  code["dark.cc"] = {"TEST(Dark, One) {}\n"};
  met.compiled.emplace_back("dark.cc");

  EXPECT_EQ(named(), "dark.cc");
}

TEST_F(UnrunTests, ThatAreAProgramOfTheirOwnAreNamed) {
  code["dark_test.c"] = {"int main() { return 1; }\n"};
  met.compiled.emplace_back("dark_test.c");

  EXPECT_EQ(named(), "dark_test.c");
}

TEST_F(UnrunTests, OfOtherFrameworksAreFoundByTheirTitle) {
  code["shop_test.cc"].text += "SCENARIO(\"a refund\") {}\n";
  met.listed.emplace_back("Scenario: a refund");

  EXPECT_EQ(named(), "shop_test.cc:3");
}

TEST_F(UnrunTests, ThatAMacroMakesAreNewOnlyIfTheStarterLacksTheirName) {
  met.listed.emplace_back("Made.IsSlow/0");
  EXPECT_FALSE(added_but_not_run(code, starter, met));

  met.listed.emplace_back("Made.Refunds/0");
  EXPECT_TRUE(added_but_not_run(code, starter, met));
}

}  // namespace
}  // namespace kata
