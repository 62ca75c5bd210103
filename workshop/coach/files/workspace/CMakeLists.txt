# To change the compiler or its flags, edit cmake/recipe.toml. The coach reads that file, and not this one.
cmake_minimum_required(VERSION 3.20...3.25)
include(cmake/workspace.cmake)
project(kata_workspace LANGUAGES CXX)

set(packages @packages@) # The libraries that this exercise needs, besides GoogleTest.
use_the_recipe(${packages})

find_sources(code_files src)
find_sources(given_files given)
add_library(code OBJECT ${code_files} ${given_files} cmake/checks.cpp)

find_sources(test_files tests)
add_executable(tests ${test_files})
target_link_libraries(tests PRIVATE code ${googletest})

enable_testing()
add_to_ctest(tests)

# src/main.cpp, if there is one, is a program of its own.
file(GLOB main_file CONFIGURE_DEPENDS src/main.cpp)
if(main_file)
  add_executable(app EXCLUDE_FROM_ALL src/main.cpp)
  target_link_libraries(app PRIVATE code)
endif()
