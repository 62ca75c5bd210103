#pragma once

#include "driver/laptop.hpp"

namespace kata {

// Ann has a small kata of her own, in a folder that is no workspace yet.
class OwnProject : public testing::Test {
 protected:
  OwnProject() {
    ann.writes("lib/shop.h", "#pragma once\nint price(int count);\n");
    ann.writes(
        "lib/shop.cc",
        "#include \"shop.h\"\nint price(int count) {\n  return count > 9 ? count * 2 : count * 3;\n}\n");
    has_tests("TEST(Shop, Sells) {\n  EXPECT_EQ(price(2), 6);\n}\n");
    builds_with("find_package(GTest REQUIRED)\n" + program("GTest::gtest_main") +
                "enable_testing()\nadd_test(NAME all COMMAND shop_test)\n");
  }

  static std::string program(const std::string& framework) {
    return "add_executable(shop_test test/shop_test.cc)\ntarget_link_libraries(shop_test shop " + framework +
           ")\n";
  }

  void builds_with(const std::string& cmake) const {
    ann.writes("CMakeLists.txt",
               "cmake_minimum_required(VERSION 3.14)\nproject(Shop CXX)\nadd_library(shop lib/shop.cc)\n"
               "target_include_directories(shop PUBLIC lib)\n" +
                   cmake);
  }

  void has_tests(const std::string& tests, const std::string& header = "gtest/gtest.h") const {
    ann.writes("test/shop_test.cc", "#include <" + header + ">\n#include \"shop.h\"\n" + tests);
  }

  void adopts(const Arguments& options = {}) const { ann.does(Arguments{"start", "--here"} + options); }
  void breaks_the_price() const { ann.edits("lib/shop.cc", "* 3", "* 4"); }

  // "red failed test/shop_test.cc:4 Shop.Sells"
  std::string verdict() const {
    const Json run = ann.verdict();
    if (!run.contains("verdict")) return run.dump();
    const std::string words = run["verdict"].get<std::string>() + " " + run["cause"].get<std::string>();
    const kata::Run read = run_from(run);
    return read.failures.empty()
               ? words
               : trimmed(words + " " + place_of(read.failures[0]) + " " + read.failures[0].test);
  }

  Laptop ann{"Ann"};
};

}  // namespace kata
