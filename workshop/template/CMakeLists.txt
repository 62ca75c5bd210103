cmake_minimum_required(VERSION 3.20)
include(cmake/recipe.cmake)
project(kata_workspace LANGUAGES CXX)

# cmake/recipe.toml has the flags. These are for a debugger and an editor.
add_compile_options(-g)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

string(REGEX MATCH "-std=c\\+\\+([0-9]+)" standard "${recipe_flags}")
set(CMAKE_CXX_STANDARD ${CMAKE_MATCH_1})
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
list(TRANSFORM recipe_flags REPLACE "^-I([^/])" "-I${PROJECT_SOURCE_DIR}/\\1" OUTPUT_VARIABLE flags)
if(NOT DEFINED CACHE{checks})
  find_checks()
  set(checks "${checks}" CACHE STRING "The flags of the checks that work on this machine")
endif()
add_compile_options(${flags} ${checks})
add_link_options(${flags} ${checks})

find_package(GTest REQUIRED)
find_package(Threads REQUIRED)
link_libraries(Threads::Threads)

set(packages @packages@)
foreach(package IN LISTS packages)
  foreach(what cflags libs)
    if(NOT DEFINED CACHE{${package}_${what}})
      execute_process(COMMAND bash "${PROJECT_SOURCE_DIR}/scripts/package.sh" --${what} ${package}
                      OUTPUT_VARIABLE answer RESULT_VARIABLE is_missing)
      if(is_missing)
        message(FATAL_ERROR "This exercise needs the library ${package}: run the workshop's scripts/setup.sh")
      endif()
      separate_arguments(answer UNIX_COMMAND "${answer}")
      set(${package}_${what} "${answer}" CACHE INTERNAL "")
    endif()
  endforeach()
  add_compile_options(${${package}_cflags})
  link_libraries(${${package}_libs})
endforeach()

# Finds the files of some folders, new ones too, but not the hidden ones that editors leave.
function(find_files variable folders endings)
  foreach(folder IN LISTS folders)
    list(TRANSFORM endings PREPEND "${folder}/*" OUTPUT_VARIABLE more)
    list(APPEND patterns ${more})
  endforeach()
  file(GLOB_RECURSE files FOLLOW_SYMLINKS CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${patterns})
  list(FILTER files EXCLUDE REGEX "/[.#]|^src/main\\.[^./]*$")
  set(${variable} ${files} PARENT_SCOPE)
endfunction()
find_files(given_files given "${recipe_endings}")
find_files(code_files src "${recipe_endings}")
find_files(test_files tests "${recipe_endings}")

# A target of its own, since a new file makes CMake compile the whole of a target again.
add_library(given OBJECT ${given_files} cmake/checks.cpp)
target_precompile_headers(given PRIVATE cmake/standard.hpp)

add_library(code OBJECT ${code_files} cmake/standard.hpp)
set_target_properties(code PROPERTIES LINKER_LANGUAGE CXX)
target_precompile_headers(code REUSE_FROM given)

add_executable(tests ${test_files})
target_precompile_headers(tests PRIVATE cmake/testing.hpp)
target_link_libraries(tests PRIVATE code given $<IF:$<TARGET_EXISTS:GTest::gmock_main>,GTest::gmock_main,GTest::gtest_main>)

# For coverage, and never linked: compilers leave out an inline function that nothing calls, unless told.
find_files(includes src ".hpp;.h")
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
  target_link_libraries(app PRIVATE code given)
endif()
