#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <ostream>
#include <string>

// Compares the text with tests/SUITE.TEST.approved.txt, so use it once in a test:
//   EXPECT_TRUE(is_approved(text));
inline testing::AssertionResult is_approved(std::string text) {
  const auto* test = testing::UnitTest::GetInstance()->current_test_info();
  std::string name = std::string(test->test_suite_name()) + "." + test->name();
  std::replace(name.begin(), name.end(), '/', '.');  // A parameterized test has slashes in its name.
  const std::string approved_path = "tests/" + name + ".approved.txt";
  const std::string received_path = "tests/" + name + ".received.txt";

  std::ifstream approved_file(approved_path);
  std::string approved(std::istreambuf_iterator<char>(approved_file), {});
  std::erase(approved, '\r');  // Windows line ends are no difference.
  std::erase(text, '\r');
  if (approved_file.is_open() && text == approved) {
    std::filesystem::remove(received_path);
    return testing::AssertionSuccess();
  }

  if (!(std::ofstream(received_path) << text << std::flush))
    return testing::AssertionFailure() << "cannot write " << received_path << ": run from the workspace root";
  return testing::AssertionFailure() << "read " << received_path << ", and to accept it run ./kata approve";
}
