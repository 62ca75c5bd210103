# GoogleTest's header is read once for all the tests that are compiled as one, the katas' too.
file(CONFIGURE OUTPUT testing_headers.cpp CONTENT "")
add_library(testing_headers OBJECT EXCLUDE_FROM_ALL "${CMAKE_CURRENT_BINARY_DIR}/testing_headers.cpp")
target_compile_definitions(testing_headers PUBLIC _GLIBCXX_ASSERTIONS KATA_PROGRAMS="${programs_folder}")
target_include_directories(testing_headers PUBLIC .)
target_link_libraries(testing_headers PUBLIC GTest::gmock fmt::fmt nlohmann_json::nlohmann_json)
target_precompile_headers(testing_headers PRIVATE <gmock/gmock.h> <nlohmann/json.hpp> <filesystem> <future> <random> <variant>)

function(add_test_library folder)
  glob(sources ${folder}/*.cpp)
  add_library(${folder} STATIC EXCLUDE_FROM_ALL ${sources})
  set_target_properties(${folder} PROPERTIES UNITY_BUILD "${KATA_UNITY}")
  target_link_libraries(${folder} PUBLIC ${ARGN})
  use_testing_headers(${folder})
endfunction()
add_test_library(fakes coach_loop coach_pairing coach_rounds)
add_test_library(driver coach_adapters_os coach_formats $<$<PLATFORM_ID:Linux>:util>)
add_dependencies(driver kata)

# Each folder is compiled as one unit, so an edit to one rule rebuilds little.
add_tests(unit coach_unit SOURCES unit/*/*.cpp LINK fakes coach_views coach_adapters_cmake coach_adapters_command coach_adapters_git scoring)
set_target_properties(coach_unit PROPERTIES UNITY_BUILD_MODE GROUP)
glob(sources unit/*/*.cpp)
foreach(source IN LISTS sources)
  string(REGEX REPLACE ".*/([^/]*)/[^/]*$" "\\1" folder "${source}")
  set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${folder})
endforeach()
check_needs("the properties of the coach" rapidcheck)
if(can_build)
  add_tests(coach coach_properties SOURCES properties/*.cpp INCLUDE . LINK coach_formats scoring rapidcheck)
endif()

check_needs("the coach's tests with real tools" libclang httplib utf8proc)
if(NOT can_build)
  return()
endif()

# These share one cache, so that the compiler is prepared once. CTest begins them in this order: the long journeys
# first, and then short parts that keep every core busy to the end.
set(cache "${PROJECT_BINARY_DIR}/test-cache")
add_tests(coach coach_end_to_end SOURCES end_to_end/*.cpp releases/*.cpp LINK driver CACHE "${cache}" SHARDS 12)
add_tests(coach coach_contract SOURCES contract/*.cpp LINK fakes coach_cli CACHE "${cache}" SHARDS 4)
add_tests(integration coach_integration SOURCES integration/*.cpp LINK driver coach_audit coach_rounds coach_adapters_git coach_adapters_recipe ${httplib}
          CACHE "${cache}" SHARDS 8)
add_dependencies(coach_end_to_end bowling tennis)
# From here they find kata-syntax as kata does.
set_target_properties(coach_contract coach_integration PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec")
add_dependencies(coach_contract kata-syntax)
add_dependencies(integration_tests coach_contract)
add_test(NAME runner_on_the_plain_path COMMAND coach_contract --gtest_filter=*ATestRunner*Real)
set_tests_properties(runner_on_the_plain_path PROPERTIES LABELS integration PASS_REGULAR_EXPRESSION "PASSED  . [1-9]" FAIL_REGULAR_EXPRESSION FAILED
                     ENVIRONMENT "KATA_PLAIN=1;XDG_CACHE_HOME=${cache}")

add_dependencies(exercises_tests kata)
add_test(NAME every_exercise_verifies COMMAND kata verify --strict)
set_tests_properties(every_exercise_verifies PROPERTIES LABELS exercises TIMEOUT 3600 COST 1000 ENVIRONMENT "XDG_CACHE_HOME=${cache}")
