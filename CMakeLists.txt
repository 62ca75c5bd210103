cmake_minimum_required(VERSION 3.20)
project(kata VERSION 1.3.0 LANGUAGES CXX DESCRIPTION "A workshop for test-driven development in C++")

include(GNUInstallDirs)

# The libraries. A project that adds this one, as FetchContent does, gets these and nothing else.
function(add_scorer kata)
  list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE folders)
  list(TRANSFORM folders APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  add_library(${kata}_scorer STATIC ${sources})
  add_library(${kata}::scorer ALIAS ${kata}_scorer)
  set_target_properties(${kata}_scorer PROPERTIES EXPORT_NAME scorer POSITION_INDEPENDENT_CODE ON UNITY_BUILD "${KATA_UNITY}")
  target_compile_features(${kata}_scorer PUBLIC cxx_std_20)
  target_include_directories(${kata}_scorer PUBLIC "$<BUILD_INTERFACE:${folders}>"
                                                   "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/${kata}>")
endfunction()

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  include(cmake/settings.cmake)
endif()
add_scorer(bowling bowling/solution/src)
add_scorer(tennis tennis/solution/src tennis/match/solution/src)

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  include(cmake/dependencies.cmake)
  include(cmake/testing.cmake)
  set(katas bowling tennis)
  add_subdirectory(workshop)
  add_subdirectory(bowling)
  add_subdirectory(tennis)
  include(cmake/install.cmake)
  include(cmake/linting.cmake)
endif()
