# CMake reads this after project(), when scripts/make.sh builds for coverage.
include_guard(GLOBAL)
set(counted_language CXX)
if(NOT CMAKE_CXX_COMPILER_LOADED)
  set(counted_language C)
endif()
file(WRITE "${CMAKE_BINARY_DIR}/counted-by"
     "${CMAKE_${counted_language}_COMPILER_ID}\n${CMAKE_${counted_language}_COMPILER}\n")
if(CMAKE_${counted_language}_COMPILER_ID MATCHES Clang)
  add_compile_options("-fprofile-instr-generate=${CMAKE_BINARY_DIR}/counters-%m.profraw" -fcoverage-mapping -O0)
  add_link_options(-fprofile-instr-generate)
else()
  add_compile_options(--coverage -fprofile-update=atomic -fprofile-abs-path -O0)
  add_link_options(--coverage)
endif()

# A header that no file includes would not be counted, and g++ leaves out an inline function that nothing calls.
# This target has all the headers of src/, and is never linked.
function(add_every_header)
  file(GLOB_RECURSE includes FOLLOW_SYMLINKS RELATIVE "${PROJECT_SOURCE_DIR}" src/*.hpp src/*.h)
  list(FILTER includes EXCLUDE REGEX "/[.#]")
  if(EXISTS "${PROJECT_SOURCE_DIR}/cmake/standard.hpp") # Where a workspace has it, every file gets it.
    list(PREPEND includes cmake/standard.hpp)
  endif()
  list(TRANSFORM includes REPLACE ".+" "#include \"${PROJECT_SOURCE_DIR}/\\0\"\n")
  list(JOIN includes "" includes)
  file(CONFIGURE OUTPUT every_header.cpp CONTENT "${includes}")
  add_library(every_header OBJECT EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/every_header.cpp")
  target_include_directories(every_header PRIVATE src)
  target_compile_options(every_header PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fkeep-inline-functions>)
endfunction()
if(counts_headers)
  cmake_language(DEFER CALL add_every_header)
endif()
