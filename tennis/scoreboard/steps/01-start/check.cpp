#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "announcer.hpp"
#include "display.hpp"
#include "umpire.hpp"

namespace tennis {
namespace {

struct RecordingDisplay : Display {
  void show(const std::string& games, const std::string& call) override { showing = games + " " + call; }

  std::string showing;
};

struct RecordingAnnouncer : Announcer {
  void announce(const std::string& words) override { said.push_back(words); }

  std::vector<std::string> said;
};

class Check : public testing::Test {
 protected:
  RecordingDisplay display;
  RecordingAnnouncer announcer;
  Umpire umpire{display, announcer};
};

TEST_F(Check, ShowsNothingBeforeTheStart) { EXPECT_EQ(display.showing, ""); }

TEST_F(Check, ShowsLoveAllAtTheStart) {
  umpire.start();
  EXPECT_EQ(display.showing, "0-0 Love-all");
}

}  // namespace
}  // namespace tennis
