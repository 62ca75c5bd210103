# Removes the environment variables that would change which tests run, or how they are checked.
execute_process(COMMAND "${CMAKE_COMMAND}" -E environment OUTPUT_VARIABLE environment)
string(REGEX MATCHALL "GTEST_[A-Z_]+" names "${environment}")
foreach(name IN LISTS names ITEMS TESTBRIDGE_TEST_ONLY ASAN_OPTIONS UBSAN_OPTIONS DEBUGINFOD_URLS)
  unset(ENV{${name}})
endforeach()
