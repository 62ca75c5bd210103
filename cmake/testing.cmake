enable_testing()
check_needs("every test" GTest)
if(NOT can_build)
  return()
endif()

include(GoogleTest)
set(CMAKE_GTEST_DISCOVER_TESTS_DISCOVERY_MODE PRE_TEST)

# The target MODULE_tests then builds the program, and `ctest -L MODULE` runs it whole, under the rules for green.
function(add_to_module module name)
  cmake_parse_arguments(arg "" "SHARDS;CACHE" "" ${ARGN})
  target_compile_definitions(${name} PRIVATE _GLIBCXX_ASSERTIONS)
  add_dependencies(${module}_tests ${name})

  if(NOT arg_SHARDS)
    set(arg_SHARDS 1)
  endif()
  foreach(shard RANGE 1 ${arg_SHARDS})
    set(test ${name})
    set(sharding "")
    if(arg_SHARDS GREATER 1)
      math(EXPR index "${shard} - 1")
      set(test ${name}_${shard})
      set(sharding env GTEST_TOTAL_SHARDS=${arg_SHARDS} GTEST_SHARD_INDEX=${index})
    endif()
    add_test(NAME ${test} COMMAND bash "${CMAKE_SOURCE_DIR}/workshop/coach/files/workspace/scripts/make.sh" is_green ${sharding} $<TARGET_FILE:${name}>)
    set_tests_properties(${test} PROPERTIES LABELS ${module} TIMEOUT 900 ENVIRONMENT "RC_PARAMS=seed=1;XDG_CACHE_HOME=${arg_CACHE}")
  endforeach()
endfunction()

# They come with the coach's tests, which a machine may lack the libraries for.
function(use_testing_headers name)
  if(NOT TARGET testing_headers)
    return()
  endif()
  target_link_libraries(${name} PRIVATE testing_headers)
  if(KATA_UNITY)
    target_precompile_headers(${name} REUSE_FROM testing_headers)
  endif()
endfunction()

# add_tests(MODULE NAME SOURCES file... [LINK library...] [INCLUDE folder...] [SHARDS count] [CACHE folder] [SEPARATELY])
# Makes the program NAME, and adds it to the module.
# Its files are compiled as one, to read GoogleTest's header once, unless they are to be compiled SEPARATELY.
function(add_tests module name)
  cmake_parse_arguments(PARSE_ARGV 2 arg "SEPARATELY" "SHARDS;CACHE" "SOURCES;LINK;INCLUDE")
  glob(sources ${arg_SOURCES})
  list(FILTER sources EXCLUDE REGEX "/src/main\\.cpp$")
  add_executable(${name} EXCLUDE_FROM_ALL ${sources})
  target_include_directories(${name} PRIVATE ${arg_INCLUDE})
  target_link_libraries(${name} PRIVATE ${arg_LINK} $<IF:$<TARGET_EXISTS:GTest::gmock_main>,GTest::gmock_main,GTest::gtest_main>)
  if(NOT arg_SEPARATELY)
    set_target_properties(${name} PROPERTIES UNITY_BUILD "${KATA_UNITY}")
    use_testing_headers(${name})
  endif()
  add_to_module(${module} ${name} SHARDS ${arg_SHARDS} CACHE ${arg_CACHE})
  # For an IDE. These have no label, so `make test` does not start a program for each.
  if(module IN_LIST katas)
    gtest_discover_tests(${name} TEST_PREFIX ${name}. NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60 PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
  endif()
endfunction()

add_custom_target(all_tests)
foreach(module bowling tennis unit coach integration exercises)
  add_custom_target(${module}_tests)
  add_dependencies(all_tests ${module}_tests)
endforeach()

# A starter is tested where it lies, for someone who edits it in place. Its warnings are never errors.
function(add_starter_tests module name folder)
  add_tests(${module} ${name} SOURCES ${folder}/src/*.cpp ${folder}/tests/*.cpp ${folder}/tests/*/*.cpp
            INCLUDE ${folder}/src SEPARATELY ${ARGN})
  target_compile_options(${name} PRIVATE -Wno-error)
endfunction()

# A kata's starter/ and solution/ are projects of their own, and are built as their CMakeLists.txt say.
function(add_starter_and_solution kata)
  if(NOT TARGET GTest::gmock_main)
    message(NOTICE "Skipping the starter and the solution of ${kata}, for lack of GoogleMock. To get it, run scripts/setup.sh")
    return()
  endif()
  foreach(part starter solution)
    add_subdirectory(${part} EXCLUDE_FROM_ALL)
    add_to_module(${kata} ${kata}_${part})
  endforeach()

  # Someone may be editing the starter in place: its warnings are never errors, and an editor's files are no sources.
  target_compile_options(${kata}_starter PRIVATE -Wno-error)
  get_target_property(sources ${kata}_starter SOURCES)
  list(FILTER sources EXCLUDE REGEX "/[.#][^/]*$|/src/main\\.cpp$")
  set_property(TARGET ${kata}_starter PROPERTY SOURCES ${sources})

  # The solution's tests are compiled as one, to read GoogleTest's header once.
  glob(code solution/src/*.cpp)
  set_source_files_properties(${code} DIRECTORY solution PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  set_target_properties(${kata}_solution PROPERTIES UNITY_BUILD "${KATA_UNITY}")
endfunction()
