# For scripts/coverage.sh.
include(cmake/coverage-flags.cmake)
add_coverage_flags(CXX)

# A header that no file includes would not be counted, and g++ leaves out an inline function that nothing calls.
# This target has all those of src/, and is never linked.
file(GLOB_RECURSE includes FOLLOW_SYMLINKS RELATIVE "${PROJECT_SOURCE_DIR}" src/*.hpp src/*.h)
list(FILTER includes EXCLUDE REGEX "/[.#]")
list(TRANSFORM includes REPLACE ".+" "#include \"${PROJECT_SOURCE_DIR}/\\0\"\n")
list(JOIN includes "" includes)
file(CONFIGURE OUTPUT headers.cpp CONTENT "#include \"${PROJECT_SOURCE_DIR}/cmake/standard.hpp\"\n${includes}")
add_library(headers OBJECT EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/headers.cpp")
target_compile_options(headers PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fkeep-inline-functions>)
