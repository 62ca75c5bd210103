# Read once for all the layers.
add_library(standard_headers OBJECT)
file(CONFIGURE OUTPUT standard_headers.cpp CONTENT "")
target_sources(standard_headers PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/standard_headers.cpp")
target_link_libraries(standard_headers PUBLIC fmt::fmt Threads::Threads)
target_precompile_headers(standard_headers PRIVATE <algorithm> <chrono> <filesystem> <functional> <future> <map>
                          <memory> <optional> <set> <sstream> <string> <variant> <vector> <fmt/format.h>)

# layer(FOLDER [SEES folder...] [LINK library...])
# A library of one folder. It can include that folder and those that it sees, and the compiler finds no other.
function(layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SEES;LINK")
  string(REPLACE "/" "_" name "coach/${folder}")
  list(TRANSFORM arg_SEES REPLACE "(.*)/(.*)" "\\1_\\2")
  list(TRANSFORM arg_SEES PREPEND coach_)

  set(window "${CMAKE_CURRENT_BINARY_DIR}/windows/${name}")
  get_filename_component(parent "${window}/${folder}" DIRECTORY)
  file(MAKE_DIRECTORY "${parent}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/${folder}" "${window}/${folder}" SYMBOLIC)
  # An editor, and lcov, should meet each header under its real name.
  if(NOT KATA_UNITY OR KATA_COVERAGE)
    set(window "${CMAKE_CURRENT_SOURCE_DIR}")
  endif()

  glob(sources ${folder}/*.cpp ${folder}/*/*.cpp)
  if(NOT sources)
    add_library(${name} INTERFACE)
    target_include_directories(${name} INTERFACE "${window}")
    target_link_libraries(${name} INTERFACE ${arg_SEES})
    return()
  endif()
  add_library(${name} STATIC ${sources})
  set_target_properties(${name} PROPERTIES UNITY_BUILD "${KATA_UNITY}")
  target_include_directories(${name} PUBLIC "${window}")
  target_link_libraries(${name} PUBLIC fmt::fmt Threads::Threads ${arg_SEES} ${arg_LINK})
  if(KATA_UNITY)
    target_precompile_headers(${name} REUSE_FROM standard_headers)
  endif()
endfunction()

# Rules: no file, process, socket or clock.
layer(text)
layer(model SEES text LINK ${xxhash})
layer(ports SEES model)
layer(formats SEES model LINK nlohmann_json::nlohmann_json ${tomlplusplus})
layer(workspace SEES ports)
layer(loop SEES workspace)
layer(guide SEES workspace)
layer(pairing SEES workspace formats)
layer(audit SEES ports)
layer(review SEES ports formats)
layer(rounds SEES ports)
layer(views SEES loop guide pairing audit review rounds)

# The edge.
layer(adapters/os SEES ports LINK ${libuv} ${httplib})
layer(adapters/git SEES adapters/os formats)
layer(adapters/tools SEES adapters/os formats LINK ${pugixml})
layer(adapters/recipe SEES adapters/tools)
layer(adapters/cmake SEES adapters/recipe)
layer(adapters/command SEES adapters/tools)
layer(adapters/exercises SEES adapters/git)
layer(cli SEES views adapters/exercises adapters/cmake adapters/command LINK CLI11::CLI11)

target_compile_definitions(coach_adapters_os PUBLIC ${about_this_build} KATA_TOOLS="${KATA_TOOLS}"
                           PRIVATE $<$<BOOL:${httplib}>:KATA_HAS_HTTPLIB>)
target_compile_definitions(coach_adapters_recipe PRIVATE KATA_GTEST_HEADERS="${gtest_headers}"
                                                        KATA_GTEST_LIBRARIES="${gtest_libraries}")
list(JOIN katas " " built_in)
target_compile_definitions(coach_adapters_exercises PRIVATE KATA_BUILT_IN="${built_in}")

add_program(kata main.cpp coach_cli)

# A program of its own: loading libclang would cost every other command 20 ms.
check_needs("kata mutate and kata complexity" libclang)
if(can_build)
  glob(sources syntax/*.cpp)
  add_executable(kata-syntax ${sources})
  set_target_properties(kata-syntax PROPERTIES UNITY_BUILD "${KATA_UNITY}" INSTALL_RPATH_USE_LINK_PATH ON
                                               RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec")
  target_include_directories(kata-syntax PRIVATE .)
  target_link_libraries(kata-syntax PRIVATE ${libclang})
  add_dependencies(kata kata-syntax)
endif()
