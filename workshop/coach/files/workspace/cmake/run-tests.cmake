# usage: cmake -P run-tests.cmake -- REPORT_FILE PROGRAM [ARGUMENT...]
# Runs a GoogleTest program, and fails unless it is green. The program exits with 0 even when there are no tests or
# when a test calls exit(0), so this also reads its report.
cmake_policy(VERSION 3.20)

# Removes the environment variables that would change which tests run, or how they are checked.
execute_process(COMMAND "${CMAKE_COMMAND}" -E environment OUTPUT_VARIABLE environment)
string(REGEX MATCHALL "GTEST_[A-Z_]+" names "${environment}")
foreach(name IN LISTS names ITEMS TESTBRIDGE_TEST_ONLY ASAN_OPTIONS UBSAN_OPTIONS LSAN_OPTIONS DEBUGINFOD_URLS)
  unset(ENV{${name}})
endforeach()
if(NOT CMAKE_ARGV4) # CTest includes this file for the part above.
  return()
endif()

set(report "${CMAKE_ARGV4}")
math(EXPR last "${CMAKE_ARGC} - 1")
foreach(index RANGE 5 ${last})
  list(APPEND command "${CMAKE_ARGV${index}}")
endforeach()

file(WRITE "${report}" "")
set(ENV{GTEST_OUTPUT} "xml:${report}")
execute_process(COMMAND ${command} RESULT_VARIABLE result)
if(NOT result STREQUAL "0")
  message(FATAL_ERROR "Not green. The test program ended with: ${result}")
endif()

# When an Environment skips every test, the report still calls them completed, but says that they began in 1970.
file(STRINGS "${report}" passed REGEX "result=\"completed\" .*timestamp=\"2" ENCODING UTF-8 LIMIT_COUNT 1)
if(NOT passed)
  message(FATAL_ERROR "Not green: no test ran to its end. Are there none, are all skipped, or does something call exit()?")
endif()
