# The details behind CMakeLists.txt. You do not need to read or change this file.

# Reads recipe.toml into recipe_compilers, recipe_flags and so on.
set(recipe "${CMAKE_CURRENT_LIST_DIR}/recipe.toml")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${recipe}")
file(STRINGS "${recipe}" settings REGEX "^[ \t]*[a-z_]+[ \t]*=[ \t]*[\"']")
foreach(setting IN LISTS settings)
  if(NOT setting MATCHES "([a-z_]+)[ \t]*=[ \t]*[\"']([^\"'\\]*)[\"'][ \t\r]*(#.*)?$")
    message(FATAL_ERROR "cmake/recipe.toml: keep a setting on one line, with no quote, semicolon or backslash in it: ${setting}")
  endif()
  set(name ${CMAKE_MATCH_1})
  separate_arguments(recipe_${name} UNIX_COMMAND "${CMAKE_MATCH_2}")
endforeach()

# AddressSanitizer from before clang 18 crashes at random on kernels that load a program at widely varying addresses.
set(link_for_checks "")
if(CMAKE_HOST_SYSTEM_NAME STREQUAL "Linux")
  set(link_for_checks -no-pie)
endif()

# Sets `works` to whether the compiler can build and run a small program with those flags.
# On some Macs a checked program never starts, hence the time limit.
function(try compiler)
  unset(ENV{ASAN_OPTIONS})
  unset(ENV{UBSAN_OPTIONS})
  set(trial "${CMAKE_BINARY_DIR}/trial")
  file(WRITE "${trial}.cpp" "#include <string>\nint main() { return std::stoi(\"0\"); }\n")
  execute_process(COMMAND ${compiler} -Werror ${recipe_flags} ${ARGN} "${trial}.cpp" "${CMAKE_SOURCE_DIR}/cmake/checks.cpp"
                          ${link_for_checks} -o "${trial}" RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
  if(NOT failed)
    execute_process(COMMAND "${trial}" TIMEOUT 6 RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
  endif()
  string(COMPARE EQUAL "${failed}" 0 works)
  set(works ${works} PARENT_SCOPE)
endfunction()

if(NOT CMAKE_CXX_COMPILER AND NOT "$ENV{KATA_CXX}" STREQUAL "")
  set(CMAKE_CXX_COMPILER "$ENV{KATA_CXX}")
endif()
# On Windows the IDE chooses the compiler, and so does a toolchain file.
if(NOT CMAKE_HOST_WIN32 AND NOT CMAKE_TOOLCHAIN_FILE)
  foreach(wanted IN ITEMS "${recipe_checks};-DWITHOUT_THE_LEAK_CHECK" -O0)
    foreach(compiler IN LISTS recipe_compilers)
      if(NOT CMAKE_CXX_COMPILER)
        try(${compiler} ${wanted})
        if(works)
          set(CMAKE_CXX_COMPILER ${compiler})
        endif()
      endif()
    endforeach()
  endforeach()
endif()

# Sets `checks` to those that work with the chosen compiler.
function(find_checks)
  if(WIN32) # MinGW has no sanitizers, and clang's do not work with a debug build there.
    return()
  endif()
  set(checks ${recipe_checks})
  try("${CMAKE_CXX_COMPILER}" ${checks})
  if(NOT works)
    list(APPEND checks -DWITHOUT_THE_LEAK_CHECK)
    try("${CMAKE_CXX_COMPILER}" ${checks})
  endif()
  if(NOT works)
    message(NOTICE "The memory checks cannot run here, so some mistakes may pass. To learn why: ./kata doctor")
    return()
  endif()
  foreach(flag IN LISTS recipe_checks_where_known)
    execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -Werror ${checks} ${flag} -fsyntax-only -x c++ /dev/null
                    RESULT_VARIABLE unknown OUTPUT_QUIET ERROR_QUIET)
    if(NOT unknown)
      list(APPEND checks ${flag})
    endif()
  endforeach()
  set(checks ${checks} PARENT_SCOPE)
endfunction()

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
string(REGEX MATCH "-std=c..([0-9]+)" standard "${recipe_flags}")
set(CMAKE_CXX_STANDARD ${CMAKE_MATCH_1})
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
list(TRANSFORM recipe_flags REPLACE "^-I([^/])" "-I${CMAKE_SOURCE_DIR}/\\1" OUTPUT_VARIABLE flags)

# Builds every later target as the recipe says, with GoogleTest and those other libraries.
macro(use_the_recipe)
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
  foreach(package ${ARGN})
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
endmacro()

# Finds a folder's source files, new ones too. It leaves out the hidden files that editors make, and src/main.cpp,
# which would silently replace GoogleTest's main().
function(find_sources variable folder)
  list(TRANSFORM recipe_endings PREPEND "${folder}/*" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE files FOLLOW_SYMLINKS CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${patterns})
  list(FILTER files EXCLUDE REGEX "/[.#]|^src/main\\.[^./]*$")
  set(${variable} ${files} PARENT_SCOPE)
endfunction()

# CTest gets each test by its name, and `all_tests`, which runs them together and decides whether they are green.
function(add_to_ctest program)
  file(CONFIGURE OUTPUT before-tests.cmake CONTENT [[
    set(CMAKE_COMMAND "@CMAKE_COMMAND@")
    include("@PROJECT_SOURCE_DIR@/cmake/run-tests.cmake")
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
