add_tests(coach coach_unit SOURCES unit/*.cpp LINK coach scoring rapidcheck)

# These share one cache, so that the compiler is prepared once.
set(cache "${PROJECT_BINARY_DIR}/test-cache")
add_tests(coach coach_integration SOURCES integration/*.cpp LINK coach CACHE "${cache}")
# From here it finds kata-syntax as kata does.
set_target_properties(coach_integration PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec")
add_dependencies(coach_integration kata-syntax)
add_tests(coach coach_end_to_end SOURCES end_to_end/*.cpp releases/*.cpp LINK coach util INCLUDE . CACHE "${cache}" SHARDS 4)
target_compile_definitions(coach_end_to_end PRIVATE KATA_PROGRAMS="${programs_folder}")
add_dependencies(coach_end_to_end kata bowling tennis)

add_custom_target(exercises_tests)
add_dependencies(exercises_tests kata)
add_dependencies(all_tests exercises_tests)
add_test(NAME every_exercise_verifies COMMAND kata verify --strict)
set_tests_properties(every_exercise_verifies PROPERTIES LABELS exercises TIMEOUT 1800 COST 1000 ENVIRONMENT "XDG_CACHE_HOME=${cache}")
