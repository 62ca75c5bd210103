# Gives an installed test framework the names that its own CMakeLists.txt would. This folder is called as the package is.
get_filename_component(package "${CMAKE_CURRENT_SOURCE_DIR}" NAME)

# Real libraries, since projects set options on them.
function(add_stand_in name source)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "${source}\n")
  add_library(${name} STATIC EXCLUDE_FROM_ALL "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

foreach(name gtest gtest_main gmock gmock_main Catch2 Catch2WithMain doctest)
  if(TARGET ${package}::${name} AND NOT TARGET ${name})
    add_stand_in(${name} "" ${package}::${name})
  endif()
endforeach()

if(package STREQUAL "doctest" AND NOT TARGET doctest::doctest_with_main)
  add_stand_in(doctest_with_main "#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN\n#include <doctest/doctest.h>" doctest::doctest)
  add_library(doctest::doctest_with_main ALIAS doctest_with_main)
endif()
