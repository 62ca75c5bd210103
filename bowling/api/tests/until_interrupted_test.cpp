#include "until_interrupted.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <iostream>
#include <sstream>

namespace bowling::api {
namespace {

// Stands for someone who stops the server as soon as its address appears.
class ImpatientReader : public std::stringbuf {
 public:
  explicit ImpatientReader(int signal) : signal_(signal) {}

 private:
  int sync() override {
    std::cerr << str();
    return kill(getpid(), signal_);
  }

  int signal_;
};

[[noreturn]] void serve_until(int signal) {
  ImpatientReader reader(signal);
  std::cerr.tie(nullptr);
  std::cout.rdbuf(&reader);
  serve_until_interrupted({}, "127.0.0.1", 0);
  std::_Exit(0);
}

class StopSignalDeathTest : public testing::TestWithParam<int> {};

TEST_P(StopSignalDeathTest, EndsServingCleanlyOnceTheRealPortIsPrinted) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");

  EXPECT_EXIT(serve_until(GetParam()), testing::ExitedWithCode(0), "http://127.0.0.1:[1-9][0-9]+/");
}

INSTANTIATE_TEST_SUITE_P(Serving, StopSignalDeathTest, testing::Values(SIGINT, SIGTERM));

}  // namespace
}  // namespace bowling::api
