cmake_minimum_required(VERSION 3.20...3.25)
set(CMAKE_BUILD_TYPE Debug CACHE STRING "Debug or Release")
project(tennis_starter LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 20)

# GoogleTest: the installed one, or else a download.
find_package(GTest QUIET)
if(NOT TARGET GTest::gtest_main)
  include(FetchContent)
  FetchContent_Declare(googletest
    URL https://github.com/google/googletest/releases/download/v1.17.0/googletest-1.17.0.tar.gz
    URL_HASH SHA256=65fab701d9829d38cb77c14acdc431d2108bfdbf8979e40eb8ae567edf10b27c)
  FetchContent_MakeAvailable(googletest)
endif()

# One program has the code and its tests. GoogleTest brings the main().
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp tests/*.cpp)
add_executable(${PROJECT_NAME} ${sources})
target_include_directories(${PROJECT_NAME} PRIVATE src)
target_link_libraries(${PROJECT_NAME} PRIVATE $<IF:$<TARGET_EXISTS:GTest::gmock_main>,GTest::gmock_main,GTest::gtest_main>)

# CTest, and so an IDE, lists each test by its name.
enable_testing()
include(GoogleTest)
gtest_discover_tests(${PROJECT_NAME} TEST_PREFIX ${PROJECT_NAME}. NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60)
