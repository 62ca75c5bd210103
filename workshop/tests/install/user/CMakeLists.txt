cmake_minimum_required(VERSION 3.20)
project(user LANGUAGES CXX)

if(KATA_URL)
  include(FetchContent)
  FetchContent_Declare(kata GIT_REPOSITORY "${KATA_URL}" GIT_TAG "${KATA_COMMIT}")
  FetchContent_MakeAvailable(kata)
else()
  find_package(bowling 1.0 REQUIRED)
  find_package(tennis 1.0 REQUIRED)
endif()

add_executable(user main.cpp)
target_link_libraries(user PRIVATE bowling::scorer tennis::scorer)
