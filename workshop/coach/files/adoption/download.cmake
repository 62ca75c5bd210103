# usage: cmake -DKATA_FOLDER=folder -DKATA_ARGUMENTS=list -P download.cmake
# Downloads what a project has declared to FetchContent with those arguments.
cmake_minimum_required(VERSION 3.20)
include(FetchContent)
FetchContent_Populate(dependency ${KATA_ARGUMENTS} SOURCE_DIR "${KATA_FOLDER}")
