#include "fakes/fake_laptop.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

class AnEnsemble : public OnTwoLaptops {
 protected:
  AnEnsemble() {
    cy.starts({"ab-cd", host.address});
    ann.writes("src/frame.hpp", "// Ann's");
    ann.passes();
  }

  FakeLaptop cy{host, "Cy"};
};

TEST_F(AnEnsemble, TellsOnlyTheSecondWhoTakesAPass) {
  EXPECT_THAT(bob.takes().also_driving, IsEmpty());
  EXPECT_THAT(cy.takes().also_driving, ElementsAre("Bob"));
}

TEST_F(AnEnsemble, FreesTheKeyboardWithEachPass) {
  bob.takes();
  bob.writes("src/frame.hpp", "// Bob's");
  bob.passes();

  EXPECT_THAT(cy.takes().also_driving, IsEmpty());
}

TEST_F(AnEnsemble, KeepsTheWorkOfTwoWhoDroveAtOnce) {
  bob.takes();
  cy.takes();
  bob.writes("src/frame.hpp", "// Bob's");
  cy.writes("src/frame.hpp", "// Cy's");
  bob.passes();

  EXPECT_EQ(cy.passes().result, Passed::Result::partner_was_first);
  cy.takes();

  EXPECT_TRUE(cy.can_recover("src/frame.hpp", "// Bob's") && cy.can_recover("src/frame.hpp", "// Cy's"));
}

}  // namespace
}  // namespace kata
