# The details behind CMakeLists.txt. You do not need to read or change this file.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
string(REGEX MATCH "-std=c\\+\\+([0-9]+)" standard "${recipe_flags}")
set(CMAKE_CXX_STANDARD ${CMAKE_MATCH_1})
set(CMAKE_CXX_EXTENSIONS OFF)

# GoogleTest: the installed one, or else a download. It comes before our flags, which are not meant for it.
find_package(GTest QUIET)
if(NOT TARGET GTest::gtest_main)
  include(FetchContent)
  FetchContent_Declare(googletest
    URL https://github.com/google/googletest/releases/download/v1.17.0/googletest-1.17.0.tar.gz
    URL_HASH SHA256=65fab701d9829d38cb77c14acdc431d2108bfdbf8979e40eb8ae567edf10b27c)
  FetchContent_MakeAvailable(googletest)
endif()
set(googletest $<IF:$<TARGET_EXISTS:GTest::gmock_main>,GTest::gmock_main,GTest::gtest_main>)
find_package(Threads REQUIRED)
link_libraries(Threads::Threads)

list(TRANSFORM recipe_flags REPLACE "^-I([^/])" "-I${PROJECT_SOURCE_DIR}/\\1" OUTPUT_VARIABLE flags)
if(MSVC)
  # The recipe is written for g++ and clang++. Visual Studio's compiler shares only -I and -D with them.
  list(FILTER flags INCLUDE REGEX "^-[ID]")
  add_compile_options(${flags} /W4 /utf-8)
else()
  if(NOT DEFINED CACHE{checks})
    find_checks()
    set(checks "${checks}" CACHE STRING "The flags of the checks that work on this machine")
  endif()
  add_compile_options(-g ${flags} ${checks})
  add_link_options(${flags} ${checks})
  if(checks)
    add_link_options(${link_for_checks})
  endif()
endif()
if(MINGW)
  add_link_options(-static) # Or the program would run only with the right DLLs on the PATH.
endif()

# Each package is named as pkg-config knows it. Where that fails, its CMake package is tried.
foreach(package IN LISTS packages)
  find_package(PkgConfig QUIET)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(${package} QUIET IMPORTED_TARGET ${package})
  endif()
  set(library PkgConfig::${package})
  if(NOT TARGET ${library})
    string(REGEX REPLACE "^cpp-" "" name "${package}")
    find_package(${name} CONFIG QUIET)
    set(library ${name}::${name})
  endif()
  if(NOT TARGET ${library})
    message(FATAL_ERROR "This exercise needs the library ${package}: install it, or run the workshop's scripts/setup.sh")
  endif()
  link_libraries(${library})
endforeach()

if(coverage)
  include(cmake/coverage.cmake)
endif()

# Finds a folder's source files, new ones too. It leaves out the hidden files that editors make, and src/main.cpp,
# which would silently replace GoogleTest's main().
function(find_sources variable folder)
  list(TRANSFORM recipe_endings PREPEND "${folder}/*" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE files FOLLOW_SYMLINKS CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${patterns})
  list(FILTER files EXCLUDE REGEX "/[.#]|^src/main\\.[^./]*$")
  set(${variable} ${files} PARENT_SCOPE)
endfunction()

# The code that came with the exercise. It is a target of its own, since a new file makes CMake compile the whole of a
# target again.
find_sources(given_files given)
add_library(given OBJECT ${given_files} cmake/checks.cpp)
target_precompile_headers(given PRIVATE cmake/standard.hpp)

function(precompile_headers code tests)
  # With these, `code` is a C++ target even when src/ has only headers.
  target_sources(${code} PRIVATE cmake/standard.hpp)
  set_target_properties(${code} PROPERTIES LINKER_LANGUAGE CXX)
  if(MSVC) # There, two targets that share a precompiled header must also share their file of debug information.
    target_precompile_headers(${code} PRIVATE cmake/standard.hpp)
  else()
    target_precompile_headers(${code} REUSE_FROM given)
  endif()
  target_precompile_headers(${tests} PRIVATE cmake/testing.hpp)
endfunction()

# CTest gets each test by its name, and `all_tests`, which runs them together and decides whether they are green.
function(add_to_ctest program)
  file(CONFIGURE OUTPUT before-tests.cmake CONTENT [[
    set(CMAKE_COMMAND "@CMAKE_COMMAND@")
    include("@PROJECT_SOURCE_DIR@/cmake/clear-environment.cmake")
  ]] @ONLY)
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${PROJECT_BINARY_DIR}/before-tests.cmake")

  # A test passes when GoogleTest prints [       OK ] for it, since its exit code would also be 0 after exit(0).
  # The pattern has dots for the brackets, which some versions of CMake do not pass on correctly.
  include(GoogleTest)
  gtest_discover_tests(${program} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
                       PROPERTIES PASS_REGULAR_EXPRESSION ".       OK ." TIMEOUT 60)
  add_test(NAME all_tests WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
           COMMAND "${CMAKE_COMMAND}" -P cmake/run-tests.cmake --
                   "${PROJECT_BINARY_DIR}/report.xml" ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${program}>)
  set_tests_properties(all_tests PROPERTIES TIMEOUT 60)
endfunction()
