#pragma once

#include <optional>

#include "model/run.hpp"

namespace kata {

// What test programs print when they are asked to list their tests.

// For --gtest_list_tests: each suite, and then its tests, indented.
TestNames tests_listed_by_googletest(const std::string& output);

// For --list-tests and --list-test-cases. Nothing when the answer is not that framework's.
std::optional<TestNames> tests_listed_by_catch2(const std::string& output);
std::optional<TestNames> tests_listed_by_doctest(const std::string& output);

}  // namespace kata
