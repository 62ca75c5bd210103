#include <gmock/gmock.h>
#include "adapters/os/machine.hpp"
#include "driver/editor.hpp"
#include "model/files/snapshot.hpp"

namespace kata {
namespace {

// Whatever runs this leaves a mark at home.
const std::string marking_program = R"(#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
int main(void) { return chdir(getenv("HOME")) || !fopen("has run", "w"); }
)";

TEST(BuildingAhead, CompilesButDoesNotRunATestThatIsAStepOfTheBuild) {
  const Laptop ann("Ann");
  ann.writes("CMakeLists.txt",
             "cmake_minimum_required(VERSION 3.14)\nproject(Shop C)\nadd_executable(shop_test shop_test.c)\n"
             "add_custom_command(TARGET shop_test POST_BUILD COMMAND shop_test)\n");
  ann.writes("shop_test.c", "int main(void) { return 0; }\n");
  ann.does({"start", "--here"});
  const fs::path object =
      cache_folder() / "projects" / digest(canonical(ann.workspace()).string()) / "notes/ahead-0.o";
  Editor editor(ann);
  ASSERT_EQ(editor.hears("kata/verdict")["verdict"], "green");

  editor.types("shop_test.c", marking_program);

  ASSERT_TRUE(eventually([&] { return contains(read_text(object).value_or(""), "has run"); }));
  ann.writes("notes.txt", "A save of another file starts a run.");
  EXPECT_EQ(editor.hears("kata/verdict")["verdict"], "green");
  EXPECT_FALSE(exists(ann.home() / "has run"));
}

}  // namespace
}  // namespace kata
