cmake_minimum_required(VERSION 3.20)
project(kata_workspace LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra)
# Reading past the end of a vector stops the test, where it would otherwise pass by luck.
add_compile_definitions(_GLIBCXX_ASSERTIONS)
include_directories(src given)

find_package(GTest REQUIRED)
find_package(Threads REQUIRED)
link_libraries(Threads::Threads)

set(packages @packages@)
if(packages)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(libraries REQUIRED IMPORTED_TARGET ${packages})
  link_libraries(PkgConfig::libraries)
endif()

# Every .cpp file is built, new ones too, but not the hidden files that editors leave.
function(find_sources variable)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${ARGN})
  list(FILTER files EXCLUDE REGEX "/[.#]|^src/main\\.cpp$")
  set(${variable} ${files} PARENT_SCOPE)
endfunction()
find_sources(code_files src/*.cpp given/*.cpp)
find_sources(test_files tests/*.cpp)

# The empty file lets a header-only design build.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(code OBJECT ${code_files} "${PROJECT_BINARY_DIR}/empty.cpp")
target_precompile_headers(code PRIVATE cmake/standard.hpp)

add_executable(tests ${test_files})
target_precompile_headers(tests PRIVATE cmake/testing.hpp)
target_link_libraries(tests PRIVATE code $<IF:$<TARGET_EXISTS:GTest::gmock_main>,GTest::gmock_main,GTest::gtest_main>)

# For coverage, and never linked: compilers leave out an inline function that nothing calls, unless told.
find_sources(includes src/*.hpp src/*.h)
list(TRANSFORM includes REPLACE ".+" "#include \"${PROJECT_SOURCE_DIR}/\\0\"\n")
list(JOIN includes "" includes)
file(CONFIGURE OUTPUT headers.cpp CONTENT "#include \"${PROJECT_SOURCE_DIR}/cmake/standard.hpp\"\n${includes}")
add_library(headers OBJECT EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/headers.cpp")
target_compile_options(headers PRIVATE $<IF:$<CXX_COMPILER_ID:GNU>,-fkeep-inline-functions,-femit-all-decls>)

enable_testing()
add_test(NAME tests COMMAND bash scripts/run-tests.sh $<TARGET_FILE:tests> WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")

# Linked with the tests, src/main.cpp would silently replace GoogleTest's main().
file(GLOB main_file CONFIGURE_DEPENDS src/main.cpp)
if(main_file)
  add_executable(app EXCLUDE_FROM_ALL src/main.cpp)
  target_link_libraries(app PRIVATE code)
endif()
