# Most of clang-tidy's work is to read the libraries' headers, once for each unit. So it is given few, large units.
# scripts/lint.sh leaves out each file whose path has a line of `linted-as-one` in it.
file(WRITE "${PROJECT_BINARY_DIR}/linted-as-one" "_pch\n_headers.cpp\n")
if(EXISTS "${PROJECT_BINARY_DIR}/skipped" OR NOT KATA_UNITY)
  return()
endif()

# A target that is never built, and that is linted in place of the others.
function(lint_as_one name)
  add_library(${name} OBJECT EXCLUDE_FROM_ALL)
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON)
  foreach(target IN LISTS ARGN)
    get_target_property(sources ${target} SOURCES)
    get_target_property(folder ${target} SOURCE_DIR)
    get_target_property(libraries ${target} LINK_LIBRARIES)
    list(TRANSFORM sources PREPEND "${folder}/" REGEX "^[^/]")
    list(FILTER libraries EXCLUDE REGEX "NOTFOUND$")
    target_sources(${name} PRIVATE ${sources})
    target_include_directories(${name} PRIVATE $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
    target_compile_definitions(${name} PRIVATE $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>)
    target_link_libraries(${name} PRIVATE ${libraries})
    file(APPEND "${PROJECT_BINARY_DIR}/linted-as-one" "/${target}.dir/\n")
  endforeach()
endfunction()

lint_as_one(lint_rules coach_text coach_model coach_formats coach_workspace coach_loop coach_guide coach_pairing coach_audit
            coach_review coach_rounds   coach_views)
lint_as_one(lint_edge coach_adapters_os coach_adapters_git coach_adapters_recipe coach_adapters_tools coach_adapters_cmake coach_adapters_command
            coach_adapters_exercises   coach_cli)
lint_as_one(lint_unit_tests coach_unit fakes)
lint_as_one(lint_other_tests coach_properties coach_contract driver coach_end_to_end coach_integration)
lint_as_one(lint_scorers scoring bowling_scorer bowling_given bowling_api bowling_cli tennis_scorer tennis_cli)
lint_as_one(lint_kata_tests bowling_solution bowling_properties bowling_cli_tests bowling_api_solution bowling_api_tests
            tennis_solution tennis_cli_tests tennis_scoreboard_solution)
